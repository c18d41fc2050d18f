#include "support/digraph.h"

#include "os/random.h"
#include "support/api_helpers.h"

static bool relax(int *far, int near, int cost) {
    if (near == NO_AXIS || near + cost >= *far) return false;
    *far = near + cost;
    return true;
}

void digraph_measure(Digraph *graph) {
    for (int v = 0; v < VERTICES; v++) {
        graph->from_start[v] = v ? NO_AXIS : 0;
        graph->to_goal[v] = graph->goal[v] ? 0 : NO_AXIS;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int v = 0; v < VERTICES; v++)
            for (int e = 0; e < EDGES; e++) {
                int w = graph->to[v][e], cost = graph->cost[v][e];
                changed |= relax(&graph->from_start[w], graph->from_start[v], cost);
                changed |= relax(&graph->to_goal[v], graph->to_goal[w], cost);
            }
    }
}

static int draw(Random *random, int below) {
    return (int)random_below(random, (uint64_t)below);
}

void digraph_make(Digraph *graph, uint64_t seed, int dearest, int rarity) {
    Random random = {seed};
    *graph = (Digraph){0};
    for (int v = 0; v < VERTICES; v++) {
        graph->goal[v] = draw(&random, rarity) == 0;
        graph->to[v][0] = (uint8_t)(v ^ 1);
        for (int e = 1; e < EDGES; e++) {
            graph->to[v][e] = (uint8_t)draw(&random, VERTICES);
            graph->cost[v][e] = draw(&random, dearest + 1);
        }
    }
    digraph_measure(graph);
    for (int v = 0; v < VERTICES; v++)
        graph->estimate[v] =
            draw(&random, graph->to_goal[v] == NO_AXIS ? 9 : graph->to_goal[v] + 1);
}

static bool successors(void *context, const void *state, loyd_steps *steps) {
    Digraph *graph = context;
    int v = *(const uint8_t *)state;
    graph->expansions[v]++;
    for (int e = 0; e < EDGES; e++) loyd_add_step(steps, &graph->to[v][e], graph->cost[v][e]);
    return true;
}

bool digraph_predecessors(void *context, const void *state, loyd_steps *steps) {
    const Digraph *graph = context;
    for (int v = 0; v < VERTICES; v++)
        for (int e = 0; e < EDGES; e++)
            if (graph->to[v][e] == *(const uint8_t *)state)
                loyd_add_step(steps, &(uint8_t){(uint8_t)v}, graph->cost[v][e]);
    return true;
}

static bool is_goal(void *context, const void *state) {
    return ((const Digraph *)context)->goal[*(const uint8_t *)state];
}

static int estimate(void *context, const void *state) {
    return ((const Digraph *)context)->estimate[*(const uint8_t *)state];
}

loyd_problem *digraph_problem(Digraph *graph) {
    loyd_problem *problem = loyd_problem_new(1, successors, is_goal, graph);
    loyd_add_estimate(problem, estimate, graph);
    return problem;
}

int digraph_replay(const Digraph *graph, const loyd_result *solution) {
    size_t length = (size_t)loyd_number(solution, "length");
    int at = *(const uint8_t *)loyd_state(solution, 0), total = 0;
    assert_int_equal(at, 0);
    for (size_t step = 1; step <= length; step++) {
        int next = *(const uint8_t *)loyd_state(solution, step), least = NO_AXIS;
        for (int e = 0; e < EDGES; e++)
            if (graph->to[at][e] == next && graph->cost[at][e] < least) least = graph->cost[at][e];
        assert_int_not_equal(least, NO_AXIS);
        total += least;
        at = next;
    }
    assert_null(loyd_state(solution, length + 1));
    assert_true(graph->goal[at]);
    assert_number(solution, "cost", total);
    return at;
}
