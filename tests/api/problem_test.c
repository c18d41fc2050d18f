/* Searches of a user's problem, and its pattern databases, on random graphs. */
#include <stdlib.h>
#include <string.h>

#include "support/api_helpers.h"
#include "support/digraph.h"

enum { GRAPHS = 300 };

static const uint8_t START = 0;

static int by_value(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

/* The costs of the goals that can be reached, least first. */
static size_t true_costs(const Digraph *graph, int *costs) {
    size_t count = 0;
    for (int v = 0; v < VERTICES; v++)
        if (graph->goal[v] && graph->from_start[v] != NO_AXIS)
            costs[count++] = graph->from_start[v];
    qsort(costs, count, sizeof *costs, by_value);
    return count;
}

/* Frees the result. */
static void assert_best(const Digraph *graph, loyd_result *result, size_t wanted) {
    int costs[VERTICES];
    size_t count = true_costs(graph, costs);
    assert_text(result, "status", count ? "solved" : "unsolvable");
    assert_int_equal(loyd_result_status(result), count ? LOYD_OK : LOYD_NO);
    assert_int_equal(loyd_count(result, "goals"), count < wanted ? count : wanted);
    bool listed[VERTICES] = {false};
    for (size_t i = 0; i < loyd_count(result, "goals"); i++) {
        const loyd_result *goal = loyd_item(result, "goals", i);
        int vertex = digraph_replay(graph, goal);
        assert_false(listed[vertex]);
        listed[vertex] = true;
        assert_number(goal, "cost", costs[i]);
        assert_number(goal, "cost", graph->from_start[vertex]);
        assert_number(goal, "optimal", 1);
    }
    if (count) {
        digraph_replay(graph, result);
        assert_number(result, "cost", costs[0]);
        assert_number(result, "lower_bound", costs[0]);
        assert_number(result, "optimal", 1);
    }
    loyd_result_free(result);
}

static void both_searches_are_optimal_despite_free_cycles_and_inconsistency(void **state) {
    (void)state;
    loyd_solver *solver = loyd_solver_new();
    int reopened = 0, unsolvable = 0;
    for (uint64_t seed = 0; seed < GRAPHS; seed++) {
        Digraph graph;
        digraph_make(&graph, seed, (int[]){1, 3, 100}[seed % 3], 80);
        loyd_problem *problem = digraph_problem(&graph);
        assert_best(&graph, loyd_branch_and_bound(solver, problem, &START, 1), 1);
        for (int v = 0; v < VERTICES; v++) reopened += graph.expansions[v] > 1;
        unsolvable += graph.to_goal[0] == NO_AXIS;
        assert_best(&graph, loyd_ida_star(solver, problem, &START), 1);
        loyd_problem_free(problem);
    }
    assert_true(reopened > 0 && unsolvable > 0);
    loyd_solver_free(solver);
}

static void the_best_goals_come_in_order_even_from_behind_other_goals(void **state) {
    (void)state;
    loyd_solver *solver = loyd_solver_new();
    for (uint64_t seed = 0; seed < GRAPHS; seed++) {
        Digraph graph;
        digraph_make(&graph, seed, seed % 2 ? 3 : 1000, (int[]){1, 3, 20}[seed % 3]);
        loyd_problem *problem = digraph_problem(&graph);
        size_t wanted = seed % 50 ? 2 + seed % 40 : SIZE_MAX;
        assert_best(&graph, loyd_branch_and_bound(solver, problem, &START, wanted), wanted);
        loyd_problem_free(problem);
    }
    loyd_solver_free(solver);
}

static void an_estimate_that_may_be_too_high_proves_nothing(void **state) {
    (void)state;
    loyd_solver *solver = loyd_solver_new();
    int dearer = 0;
    for (uint64_t seed = 0; seed < GRAPHS; seed++) {
        Digraph graph;
        digraph_make(&graph, seed, 100, 80);
        for (int v = 0; v < VERTICES; v++) graph.estimate[v] = v % 7 ? 31 * v : LOYD_UNREACHABLE;
        loyd_problem *problem = digraph_problem(&graph);
        loyd_set_admissible(problem, false);
        loyd_result *result = loyd_search(solver, problem, &START);
        assert_text(result, "status", graph.to_goal[0] == NO_AXIS ? "unsolvable" : "solved");
        if (loyd_has(result, "cost")) {
            digraph_replay(&graph, result);
            assert_number(result, "lower_bound", 0);
            assert_number(result, "optimal", loyd_number(result, "cost") == 0);
            dearer += loyd_number(result, "cost") > graph.to_goal[0];
        }
        loyd_result_free(result);
        loyd_problem_free(problem);
    }
    assert_true(dearer > 0);
    loyd_solver_free(solver);
}

static void same_vertex(void *context, const void *state, void *pattern) {
    (void)context;
    assert_int_equal(*(uint8_t *)pattern, 0);
    memcpy(pattern, state, 1);
}

/* Joins the vertices that have one remainder. */
typedef struct {
    const Digraph *graph;
    int classes;
} Folding;

static void fold(void *context, const void *state, void *pattern) {
    *(uint8_t *)pattern = (uint8_t)(*(const uint8_t *)state % ((const Folding *)context)->classes);
}

static bool folded_predecessors(void *context, const void *pattern, loyd_steps *steps) {
    const Folding *folding = context;
    for (int v = 0; v < VERTICES; v++)
        for (int e = 0; e < EDGES; e++)
            if (folding->graph->to[v][e] % folding->classes == *(const uint8_t *)pattern)
                loyd_add_step(steps, &(uint8_t){(uint8_t)(v % folding->classes)},
                              folding->graph->cost[v][e]);
    return true;
}

static size_t goal_patterns(const Digraph *graph, int classes, uint8_t *patterns) {
    size_t count = 0;
    for (int v = 0; v < VERTICES; v++)
        if (graph->goal[v]) patterns[count++] = (uint8_t)(v % classes);
    return count;
}

static void a_database_that_ignores_nothing_has_the_true_distances(void **state) {
    (void)state;
    loyd_solver *solver = loyd_solver_new();
    for (uint64_t seed = 0; seed < 30; seed++) {
        Digraph graph;
        digraph_make(&graph, seed, 50, 20);
        for (int e = 0; e < EDGES; e++) graph.to[8][e] = graph.to[9][e] = 8;
        digraph_measure(&graph);
        uint8_t goals[VERTICES];
        loyd_database *database = loyd_database_new(1, same_vertex, digraph_predecessors, &graph);
        assert_int_equal(loyd_database_value(database, &START), 0);
        loyd_result *built =
            loyd_database_build(solver, database, goals, goal_patterns(&graph, VERTICES, goals));
        int entries = 0, largest = 0;
        for (int v = 0; v < VERTICES; v++) {
            assert_int_equal(loyd_database_value(database, &(uint8_t){(uint8_t)v}),
                             graph.to_goal[v]);
            entries += graph.to_goal[v] != NO_AXIS;
            if (graph.to_goal[v] != NO_AXIS && graph.to_goal[v] > largest)
                largest = graph.to_goal[v];
        }
        assert_text(built, "status", "ready");
        assert_number(built, "entries", entries);
        assert_number(built, "max", largest);
        loyd_result_free(built);
        loyd_database_free(database);
    }
    loyd_solver_free(solver);
}

static double nodes_of(loyd_solver *solver, const Digraph *graph, const loyd_problem *problem) {
    loyd_result *result = loyd_ida_star(solver, problem, &START);
    double nodes = loyd_number(result, "nodes");
    assert_best(graph, result, 1);
    assert_best(graph, loyd_branch_and_bound(solver, problem, &START, 3), 3);
    return nodes;
}

static void each_database_under_the_maximum_saves_nodes(void **state) {
    (void)state;
    loyd_solver *solver = loyd_solver_new();
    double nodes[3] = {0};
    for (uint64_t seed = 0; seed < 40; seed++) {
        Digraph graph;
        digraph_make(&graph, seed, 50, 60);
        graph.goal[VERTICES - 1] = true;
        digraph_measure(&graph);
        memset(graph.estimate, 0, sizeof graph.estimate);
        loyd_problem *problem = digraph_problem(&graph);
        Folding foldings[2] = {{&graph, 150}, {&graph, 172}};
        loyd_database *databases[2];
        nodes[0] += nodes_of(solver, &graph, problem);
        for (int i = 0; i < 2; i++) {
            uint8_t goals[VERTICES];
            size_t count = goal_patterns(&graph, foldings[i].classes, goals);
            databases[i] = loyd_database_new(1, fold, folded_predecessors, &foldings[i]);
            loyd_result_free(loyd_database_build(solver, databases[i], goals, count));
            loyd_add_database(problem, databases[i]);
            nodes[i + 1] += nodes_of(solver, &graph, problem);
        }
        loyd_problem_free(problem);
        for (int i = 0; i < 2; i++) loyd_database_free(databases[i]);
    }
    assert_true(nodes[0] > nodes[1] && nodes[1] > nodes[2]);
    loyd_solver_free(solver);
}

/* Frees the result. */
static void assert_refused(loyd_result *result, const char *code, const char *words) {
    assert_int_equal(loyd_result_status(result), LOYD_BAD_INPUT);
    assert_text(result, "code", code);
    assert_non_null(strstr(loyd_text(result, "error"), words));
    loyd_result_free(result);
}

static void assert_both_refuse(Digraph *graph, const char *code, const char *words) {
    loyd_solver *solver = loyd_solver_new();
    loyd_problem *problem = digraph_problem(graph);
    assert_refused(loyd_branch_and_bound(solver, problem, &START, 1), code, words);
    assert_refused(loyd_ida_star(solver, problem, &START), code, words);
    loyd_problem_free(problem);
    loyd_solver_free(solver);
}

static void a_wrong_cost_or_estimate_is_an_error(void **state) {
    (void)state;
    const Digraph line = {.to = {{1}, {2}}, .cost = {{3}, {4}}, .goal = {[2] = true}};
    Digraph graph = line;
    graph.cost[1][0] = -4;
    assert_both_refuse(&graph, "cost", "a step costs -4");
    graph = line;
    graph.estimate[1] = -1;
    assert_both_refuse(&graph, "estimate", "an estimate is -1");
    graph.estimate[1] = 5;
    assert_both_refuse(&graph, "estimate", "an estimate is 5, where a goal can be reached for 4");
    graph = line;
    graph.estimate[2] = 1;
    assert_both_refuse(&graph, "estimate", "an estimate is 1, where a goal can be reached for 0");
    graph.estimate[2] = LOYD_UNREACHABLE;
    assert_both_refuse(&graph, "estimate", "LOYD_UNREACHABLE");
}

static void a_request_that_makes_no_sense_is_an_error(void **state) {
    (void)state;
    loyd_solver *solver = loyd_solver_new();
    Digraph graph = {0};
    loyd_problem *problem = digraph_problem(&graph);
    assert_refused(loyd_branch_and_bound(solver, problem, &START, 0), "problem", "0 goals");
    assert_refused(loyd_ida_star(solver, problem, NULL), "problem", "no start");
    loyd_problem_free(problem);
    for (size_t i = 0; i < 2; i++) {
        problem = loyd_problem_new(i * 65537, digraph_predecessors, NULL, NULL);
        assert_refused(loyd_ida_star(solver, problem, &START), "problem", "1 to 65536");
        loyd_problem_free(problem);
        loyd_database *database = loyd_database_new(i * 257, fold, digraph_predecessors, NULL);
        assert_refused(loyd_database_build(solver, database, &START, 1), "problem", "1 to 256");
        loyd_database_free(database);
    }
    loyd_database *database = loyd_database_new(1, fold, digraph_predecessors, NULL);
    assert_refused(loyd_database_build(solver, database, &START, 0), "problem", "no goal");
    loyd_database_free(database);
    loyd_solver_free(solver);
}

static void a_cost_past_an_int_is_a_limit_and_no_proof(void **state) {
    (void)state;
    loyd_solver *solver = loyd_solver_new();
    Digraph graph = {.to = {{1}, {2}}, .cost = {{INT_MAX - 2}, {1}}, .goal = {[2] = true}};
    loyd_problem *problem = digraph_problem(&graph);
    for (int i = 0; i < 4; i++) {
        graph.cost[1][0] = i < 2 ? 1 : INT_MAX;
        loyd_result *result = i % 2 ? loyd_ida_star(solver, problem, &START)
                                    : loyd_branch_and_bound(solver, problem, &START, 1);
        if (i < 2) assert_number(result, "cost", INT_MAX - 1);
        if (i >= 2) assert_text(result, "reason", "cost");
        loyd_result_free(result);
    }
    loyd_problem_free(problem);
    loyd_solver_free(solver);
}

static void json_has_the_states_in_hexadecimal(void **state) {
    (void)state;
    loyd_solver *solver = loyd_solver_new();
    Digraph graph = {.to = {{171}}, .cost = {{7}}, .goal = {[171] = true}};
    loyd_problem *problem = digraph_problem(&graph);
    loyd_result *result = loyd_ida_star(solver, problem, &START);
    char json[500];
    loyd_json(loyd_item(result, "goals", 0), json, sizeof json);
    assert_string_equal(json,
                        "{\"cost\":7,\"length\":1,\"path\":[\"00\",\"ab\"],\"optimal\":true}");
    loyd_result_free(result);
    loyd_problem_free(problem);
    loyd_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_searches_are_optimal_despite_free_cycles_and_inconsistency),
        cmocka_unit_test(the_best_goals_come_in_order_even_from_behind_other_goals),
        cmocka_unit_test(an_estimate_that_may_be_too_high_proves_nothing),
        cmocka_unit_test(a_database_that_ignores_nothing_has_the_true_distances),
        cmocka_unit_test(each_database_under_the_maximum_saves_nodes),
        cmocka_unit_test(a_wrong_cost_or_estimate_is_an_error),
        cmocka_unit_test(a_request_that_makes_no_sense_is_an_error),
        cmocka_unit_test(a_cost_past_an_int_is_a_limit_and_no_proof),
        cmocka_unit_test(json_has_the_states_in_hexadecimal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
