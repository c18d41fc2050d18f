/* Branch and bound on graphs that are no puzzles, against Dijkstra's algorithm. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "search/graph/branch_and_bound.h"
#include "support/scratch.h"

enum { VERTICES = 200, EDGES = 3, GRAPHS = 500, FAR = 1 << 20, MEMORY = 1 << 20 };

/* A state is one byte: its vertex. */
typedef struct {
    uint8_t to[VERTICES][EDGES];
    int cost[VERTICES][EDGES];
    bool goal[VERTICES];
    int distance[VERTICES], estimate[VERTICES];
    int expansions[VERTICES];
} Graph;

static int draw(uint64_t *seed, int below) {
    *seed = *seed * 6364136223846793005 + 1442695040888963407;
    return (int)(*seed >> 33) % below;
}

static void dijkstra_from_goals(Graph *graph) {
    bool settled[VERTICES] = {false};
    int *distance = graph->distance;
    for (int v = 0; v < VERTICES; v++) distance[v] = graph->goal[v] ? 0 : FAR;
    for (int round = 0; round < VERTICES; round++) {
        int nearest = -1;
        for (int v = 0; v < VERTICES; v++)
            if (!settled[v] && (nearest < 0 || distance[v] < distance[nearest])) nearest = v;
        settled[nearest] = true;
        for (int v = 0; v < VERTICES; v++)
            for (int e = 0; e < EDGES; e++)
                if (graph->to[v][e] == nearest &&
                    distance[nearest] + graph->cost[v][e] < distance[v])
                    distance[v] = distance[nearest] + graph->cost[v][e];
    }
}

/* Each even vertex and the next form a cycle of no cost. An estimate is any part of the truth. */
static void make_graph(Graph *graph, uint64_t seed, int dearest) {
    *graph = (Graph){0};
    for (int v = 0; v < VERTICES; v++) {
        graph->goal[v] = draw(&seed, 80) == 0;
        graph->to[v][0] = (uint8_t)(v ^ 1);
        for (int e = 1; e < EDGES; e++) {
            graph->to[v][e] = (uint8_t)draw(&seed, VERTICES);
            graph->cost[v][e] = draw(&seed, dearest + 1);
        }
    }
    dijkstra_from_goals(graph);
    for (int v = 0; v < VERTICES; v++) graph->estimate[v] = draw(&seed, graph->distance[v] + 1);
}

static int expand(void *context, const void *state, const void *parent, Successor *successors) {
    (void)parent;
    Graph *graph = context;
    int vertex = *(const uint8_t *)state;
    graph->expansions[vertex]++;
    for (int e = 0; e < EDGES; e++) {
        *(uint8_t *)successors[e].state = graph->to[vertex][e];
        successors[e].cost = graph->cost[vertex][e];
        successors[e].estimate = graph->estimate[graph->to[vertex][e]];
    }
    return EDGES;
}

static bool is_goal(void *context, const void *state) {
    return ((const Graph *)context)->goal[*(const uint8_t *)state];
}

static int path_cost(const Graph *graph, Path path) {
    int total = 0;
    for (size_t i = 1; i < path.count; i++) {
        int from = path.states[i - 1];
        int least = FAR;
        for (int e = 0; e < EDGES; e++)
            if (graph->to[from][e] == path.states[i] && graph->cost[from][e] < least)
                least = graph->cost[from][e];
        total += least;
    }
    return total;
}

static Ending search(Graph *graph, uint64_t most_steps, Findings *findings) {
    uint8_t start = 0;
    Problem problem = {1, EDGES, &start, graph->estimate[start], expand, is_goal, graph};
    return branch_and_bound(&problem, &(Controls){.memory = MEMORY, .most_steps = most_steps},
                            findings);
}

static void finds_cheapest_paths_despite_free_cycles_and_inconsistency(void **state) {
    (void)state;
    int reopened = 0;
    int exhausted = 0;
    for (uint64_t seed = 0; seed < GRAPHS; seed++) {
        Graph graph;
        make_graph(&graph, seed, seed % 2 ? 3 : 1000);
        Findings findings;
        Ending ending = search(&graph, UINT64_MAX, &findings);
        if (graph.distance[0] == FAR) {
            assert_int_equal(ending, SEARCH_EXHAUSTED);
            exhausted++;
            continue;
        }
        assert_int_equal(ending, SEARCH_FOUND);
        assert_int_equal(findings.best, graph.distance[0]);
        assert_int_equal(findings.lower_bound, graph.distance[0]);
        assert_int_equal(path_cost(&graph, findings.path), graph.distance[0]);
        assert_int_equal(findings.path.states[0], 0);
        assert_true(graph.goal[findings.path.states[findings.path.count - 1]]);
        for (int v = 0; v < VERTICES; v++) reopened += graph.expansions[v] > 1;
        free(findings.path.states);
    }
    assert_true(reopened > 0 && exhausted > 0);
}

static void a_search_cut_short_brackets_the_truth(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < GRAPHS; seed++) {
        Graph graph;
        make_graph(&graph, seed, 20);
        if (graph.distance[0] == FAR) continue;
        Findings findings;
        search(&graph, seed % 16, &findings);
        assert_true(findings.nodes <= seed % 16 * EDGES);
        assert_in_range(graph.distance[0], findings.lower_bound, findings.best);
        free(findings.path.states);
    }
}

/* An endless binary tree, whose vertices are numbered level by level from 1. */
static int fork_in_two(void *context, const void *state, const void *parent,
                       Successor *successors) {
    (void)parent;
    uint64_t vertex;
    memcpy(&vertex, state, sizeof vertex);
    assert_int_equal(vertex, ++*(uint64_t *)context);
    for (uint64_t i = 0; i < 2; i++) {
        uint64_t child = 2 * vertex + i;
        memcpy(successors[i].state, &child, sizeof child);
        successors[i].cost = 1;
    }
    return 2;
}

static bool never(void *context, const void *state) {
    (void)context;
    (void)state;
    return false;
}

static void ties_go_in_order_until_memory_is_full(void **state) {
    (void)state;
    uint64_t root = 1;
    uint64_t expanded = 0;
    Problem problem = {sizeof root, 2, &root, 0, fork_in_two, never, &expanded};
    Findings findings;
    Controls controls = {.memory = MEMORY, .most_steps = UINT64_MAX};
    assert_int_equal(branch_and_bound(&problem, &controls, &findings), SEARCH_FULL);
    assert_in_range(findings.peak_nodes, MEMORY / 32, MEMORY / 24);
    assert_int_equal(expanded >> findings.lower_bound, 1);
    assert_int_equal(findings.best, INT_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_cheapest_paths_despite_free_cycles_and_inconsistency),
        cmocka_unit_test(a_search_cut_short_brackets_the_truth),
        cmocka_unit_test(ties_go_in_order_until_memory_is_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
