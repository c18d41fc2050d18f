/* What the public calls don't show of branch and bound: its order, and being cut short. */
#include <string.h>

#include "graph/best_first.h"
#include "graph/search.h"
#include "support/digraph.h"
#include "support/scratch.h"

enum { GRAPHS = 500, MEMORY = 1 << 20 };

static const Controls CONTROLS = {MEMORY, .proceed = search_to_the_end};

static bool expand(void *context, const void *state, const void *parent, SuccessorList *children) {
    (void)parent;
    const Digraph *graph = context;
    int from = *(const uint8_t *)state;
    for (int e = 0; e < EDGES; e++) {
        uint8_t to = graph->to[from][e];
        *successor_list_add(children, graph->cost[from][e], graph->estimate[to]) = to;
    }
    return true;
}

static bool is_goal(void *context, const void *state) {
    return ((const Digraph *)context)->goal[*(const uint8_t *)state];
}

static void a_search_cut_short_has_every_goal_below_its_bound(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < GRAPHS; seed++) {
        Digraph graph;
        digraph_make(&graph, seed, 20, 10);
        Problem problem = {1, &(uint8_t){0}, graph.estimate[0], expand, is_goal, .context = &graph};
        SearchResult result;
        Strategy strategy = {.max_nodes = seed % 32 * EDGES + 1, .goals = 4};
        astar_search(&problem, &strategy, &CONTROLS, &result);
        assert_true(result.counts.nodes <= strategy.max_nodes);
        int below = 0;
        for (int v = 0; v < VERTICES; v++)
            below += graph.goal[v] && graph.from_start[v] < result.lower_bound;
        for (size_t i = 0; i < result.path_count; i++) {
            const Path *path = &result.paths[i];
            int truth = graph.from_start[path->states[path->count - 1]];
            assert_true(path_cost(path) == truth ||
                        (path_cost(path) > truth && truth >= result.lower_bound));
            below -= truth < result.lower_bound;
        }
        assert_int_equal(below, 0);
        search_result_free(&result);
    }
}

/* An endless binary tree, whose vertices are numbered level by level from 1. */
static bool fork_in_two(void *context, const void *state, const void *parent,
                        SuccessorList *children) {
    (void)parent;
    uint64_t vertex;
    memcpy(&vertex, state, sizeof vertex);
    assert_int_equal(vertex, ++*(uint64_t *)context);
    for (uint64_t child = 2 * vertex; child < 2 * vertex + 2; child++)
        memcpy(successor_list_add(children, 1, 0), &child, sizeof child);
    return true;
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
    Problem problem = {sizeof root, &root, 0, fork_in_two, never, .context = &expanded};
    SearchResult result;
    assert_int_equal(astar_search(&problem, &(Strategy){0}, &CONTROLS, &result), SEARCH_FULL);
    assert_in_range(result.counts.peak_nodes, MEMORY / 32, MEMORY / 24);
    assert_int_equal(expanded >> (int)result.lower_bound, 1);
    assert_int_equal(result.path_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_cut_short_has_every_goal_below_its_bound),
        cmocka_unit_test(ties_go_in_order_until_memory_is_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
