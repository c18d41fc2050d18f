/* loyd_search by every method, on random graphs whose true distances are known. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "support/api_helpers.h"
#include "support/digraph.h"

enum { GRAPHS = 120 };

static const uint8_t START = 0;
static const double ROUNDING = 1e-9;

typedef struct {
    const char *method, *option, *value;
    double factor;   /* of the least cost, that its solutions keep within; 0 for none */
    bool by_steps;   /* it is proven where steps cost alike */
    bool incomplete; /* it may miss a solution, or take too long to rule one out */
} Choice;

static const Choice CHOICES[] = {
    {"auto", .factor = 1},
    {"astar", "ties", "first", .factor = 1},
    {"astar", "batch", "7", .factor = 1},
    {"branch-and-bound", "ties", "last", .factor = 1},
    {"ida", .factor = 1},
    {"ida", "plain", "true", .factor = 1, .incomplete = true},
    {"bidirectional", .factor = 1},
    {"bidirectional", "ties", "last", .factor = 1},
    {"weighted-astar", .factor = 2},
    {"weighted-astar", "weight", "1.25", .factor = 1.25},
    {"weighted-astar", "batch", "3", .factor = 2},
    {"bfs", .by_steps = true},
    {"bfs", "ties", "last", .by_steps = true},
    {"iterative-deepening", .by_steps = true, .incomplete = true},
    {"iterative-deepening", "depth", "3", .by_steps = true, .incomplete = true},
    {"dfs", .factor = 0},
    {"dfs", "depth", "5", .incomplete = true},
    {"best-first", .factor = 0},
    {"best-first", "batch", "4", .factor = 0},
    {"beam", "width", "200", .factor = 0},
    {"beam", "width", "2", .incomplete = true},
};

/* A graph whose costs and estimates are multiplied by a unit. */
typedef struct {
    Digraph graph;
    double unit;
    bool alike; /* all steps cost the same */
} Scaled;

static bool successors(void *context, const void *state, loyd_steps *steps) {
    const Scaled *scaled = context;
    int v = *(const uint8_t *)state;
    for (int e = 0; e < EDGES; e++)
        loyd_add_real_step(steps, &scaled->graph.to[v][e], scaled->graph.cost[v][e] * scaled->unit);
    return true;
}

static bool predecessors(void *context, const void *state, loyd_steps *steps) {
    const Scaled *scaled = context;
    for (int v = 0; v < VERTICES; v++)
        for (int e = 0; e < EDGES; e++)
            if (scaled->graph.to[v][e] == *(const uint8_t *)state)
                loyd_add_real_step(steps, &(uint8_t){(uint8_t)v},
                                   scaled->graph.cost[v][e] * scaled->unit);
    return true;
}

static bool is_goal(void *context, const void *state) {
    return ((const Scaled *)context)->graph.goal[*(const uint8_t *)state];
}

static double estimate(void *context, const void *state) {
    const Scaled *scaled = context;
    int whole = scaled->graph.estimate[*(const uint8_t *)state];
    return whole == LOYD_UNREACHABLE ? INFINITY : whole * scaled->unit;
}

static loyd_result *search(loyd_solver *solver, Scaled *scaled) {
    uint8_t goals[VERTICES];
    size_t count = 0;
    for (int v = 0; v < VERTICES; v++)
        if (scaled->graph.goal[v]) goals[count++] = (uint8_t)v;
    loyd_problem *problem = loyd_problem_new(1, successors, is_goal, scaled);
    loyd_add_real_estimate(problem, estimate, scaled);
    loyd_set_backward(problem, predecessors, goals, count);
    loyd_result *result = loyd_search(solver, problem, &START);
    loyd_problem_free(problem);
    return result;
}

static loyd_solver *solver_for(const Choice *choice) {
    loyd_solver *solver = solver_with(choice->method, NULL);
    if (choice->option) set_option(solver, choice->option, choice->value);
    if (choice->incomplete) set_option(solver, "max-nodes", "5000");
    return solver;
}

/* No change here lowers a distance, so the estimates stay admissible. */
static Scaled make(uint64_t seed, double unit, bool alike) {
    Scaled scaled = {.unit = unit, .alike = alike};
    Digraph *graph = &scaled.graph;
    digraph_make(graph, seed, alike ? 1 : (int[]){1, 3, 100}[seed % 3], seed % 2 ? 80 : 10);
    bool cut_off = seed % 7 == 0;
    graph->goal[VERTICES - 1] = true;
    for (int v = 0; v < VERTICES; v++)
        for (int e = 0; e < EDGES; e++) {
            if (alike) graph->cost[v][e] = 1;
            if (cut_off && graph->goal[graph->to[v][e]]) graph->to[v][e] = (uint8_t)v;
        }
    digraph_measure(graph);
    for (int v = 0; v < VERTICES; v++) {
        if (graph->estimate[v] > graph->to_goal[v]) graph->estimate[v] = graph->to_goal[v];
        if (graph->to_goal[v] == NO_AXIS && v % 5 == 4) graph->estimate[v] = LOYD_UNREACHABLE;
    }
    return scaled;
}

/* Two vertices may be joined by several edges, and a path doesn't say which it took. */
static void assert_path(const Scaled *scaled, const loyd_result *result) {
    const Digraph *graph = &scaled->graph;
    size_t length = (size_t)loyd_number(result, "length");
    int at = *(const uint8_t *)loyd_state(result, 0);
    double least = 0, most = 0, cost = loyd_number(result, "cost");
    assert_int_equal(at, START);
    for (size_t step = 1; step <= length; step++) {
        int next = *(const uint8_t *)loyd_state(result, step);
        double cheapest = INFINITY, dearest = 0;
        for (int e = 0; e < EDGES; e++) {
            if (graph->to[at][e] != next) continue;
            cheapest = fmin(cheapest, graph->cost[at][e] * scaled->unit);
            dearest = fmax(dearest, graph->cost[at][e] * scaled->unit);
        }
        least += cheapest;
        most += dearest;
        at = next;
    }
    assert_true(graph->goal[at]);
    assert_true(least - ROUNDING <= cost && cost <= most + ROUNDING);
}

static double true_cost(const Scaled *scaled) {
    return scaled->graph.to_goal[START] == NO_AXIS ? INFINITY
                                                   : scaled->graph.to_goal[START] * scaled->unit;
}

/* What must hold of any answer, however the search ended. */
static void assert_sound(const Scaled *scaled, const loyd_result *result) {
    double truth = true_cost(scaled);
    assert_false(loyd_has(result, "error"));
    if (loyd_result_status(result) == LOYD_NO)
        assert_true(isinf(truth));
    else
        assert_true(loyd_has(result, "lower_bound"));
    assert_true(loyd_number(result, "lower_bound") <= truth + ROUNDING);
    if (loyd_result_status(result) == LOYD_OK) assert_true(loyd_has(result, "path"));
    if (!loyd_has(result, "path")) return;
    assert_path(scaled, result);
    if (loyd_number(result, "optimal") != 0)
        assert_true(loyd_number(result, "cost") == loyd_number(result, "lower_bound"));
}

static void assert_promises_kept(const Choice *choice, const Scaled *scaled,
                                 const loyd_result *result) {
    assert_true(choice->incomplete || loyd_result_status(result) != LOYD_LIMIT);
    if (loyd_result_status(result) != LOYD_OK) return;
    double proven = loyd_number(result, "lower_bound");
    if (choice->factor > 0)
        assert_true(loyd_number(result, "cost") <= choice->factor * proven + ROUNDING);
    if (choice->factor == 1 || (choice->by_steps && scaled->alike))
        assert_number(result, "optimal", true);
}

static void search_many(double unit, bool alike) {
    for (const Choice *choice = CHOICES; choice < CHOICES + sizeof CHOICES / sizeof *CHOICES;
         choice++) {
        loyd_solver *solver = solver_for(choice);
        int solved = 0, unsolvable = 0;
        for (uint64_t seed = 0; seed < GRAPHS; seed++) {
            Scaled scaled = make(seed, unit, alike);
            loyd_result *result = search(solver, &scaled);
            assert_sound(&scaled, result);
            assert_promises_kept(choice, &scaled, result);
            solved += loyd_result_status(result) == LOYD_OK;
            unsolvable += loyd_result_status(result) == LOYD_NO;
            loyd_result_free(result);
        }
        assert_true(solved > GRAPHS / 3 && (choice->incomplete || unsolvable > 0));
        loyd_solver_free(solver);
    }
}

static void whole_costs_with_free_cycles_and_inconsistent_estimates(void **state) {
    (void)state;
    search_many(1, false);
}

static void real_costs(void **state) {
    (void)state;
    search_many(0.37, false);
}

static void steps_that_cost_alike(void **state) {
    (void)state;
    search_many(0.1, true);
}

static void a_search_stopped_at_any_node_claims_nothing_false(void **state) {
    (void)state;
    for (size_t i = 0; i < sizeof CHOICES / sizeof *CHOICES; i++) {
        loyd_solver *solver = solver_for(&CHOICES[i]);
        for (uint64_t seed = 0; seed < GRAPHS; seed++) {
            char most[8];
            snprintf(most, sizeof most, "%d", 1 + (int)seed / 2);
            set_option(solver, "max-nodes", most);
            Scaled scaled = make(seed, 1, false);
            loyd_result *result = search(solver, &scaled);
            assert_sound(&scaled, result);
            if (loyd_has(result, "expanded"))
                assert_in_range(loyd_number(result, "nodes"), 0, 1 + seed / 2);
            loyd_result_free(result);
        }
        loyd_solver_free(solver);
    }
}

static const Scaled LINE = {{.to = {{1}, {2}}, .cost = {{3}, {4}}, .goal = {[2] = true}},
                            .unit = 1};

static void only_a_proof_will_do_if_one_is_asked_for(void **state) {
    (void)state;
    Scaled line = LINE;
    loyd_solver *solver = solver_with("dfs", NULL);
    set_option(solver, "optimal", "true");
    loyd_result *result = search(solver, &line);
    assert_text(result, "status", "limit");
    assert_text(result, "reason", "unproven");
    assert_number(result, "cost", 7);
    loyd_result_free(result);
    loyd_solver_free(solver);
}

static void assert_refused(const Choice *choice, Scaled scaled, const char *code,
                           const char *words) {
    loyd_solver *solver = solver_for(choice);
    loyd_result *result = search(solver, &scaled);
    assert_int_equal(loyd_result_status(result), LOYD_BAD_INPUT);
    assert_text(result, "code", code);
    assert_non_null(strstr(loyd_text(result, "error"), words));
    loyd_result_free(result);
    loyd_solver_free(solver);
}

static void every_method_refuses_a_wrong_cost_or_estimate(void **state) {
    (void)state;
    for (size_t i = 0; i < sizeof CHOICES / sizeof *CHOICES; i++) {
        Scaled line = LINE;
        line.graph.cost[0][0] = -3;
        assert_refused(&CHOICES[i], line, "cost", "a step costs -3");
        line = LINE;
        line.unit = NAN;
        assert_refused(&CHOICES[i], line, "estimate", "NaN");
        line = LINE;
        line.graph.estimate[1] = -1;
        assert_refused(&CHOICES[i], line, "estimate", "an estimate is -1");
        line.graph.estimate[1] = 5;
        if (!CHOICES[i].incomplete) assert_refused(&CHOICES[i], line, "estimate", "reached for 4");
    }
}

static void options_that_the_method_cannot_use_are_refused(void **state) {
    (void)state;
    static const Choice wrong[] = {{"astar", "weight", "2", .factor = 0},
                                   {"bfs", "width", "2", .factor = 0},
                                   {"beam", "depth", "2", .factor = 0},
                                   {"dfs", "batch", "2", .factor = 0},
                                   {"ida", "ties", "last", .factor = 0}};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++)
        assert_refused(&wrong[i], LINE, "method", wrong[i].option);
    assert_refused(&(Choice){.method = "greedy"}, LINE, "method", "only for sliding tiles");
    assert_refused(&(Choice){.method = "fringe"}, LINE, "method", "only for sliding tiles");
}

static void assert_error(loyd_result *result, const char *code) {
    assert_text(result, "code", code);
    loyd_result_free(result);
}

static void bidirectional_needs_goals_and_the_other_calls_whole_costs(void **state) {
    (void)state;
    Scaled line = LINE;
    line.unit = 0.5;
    loyd_solver *solver = solver_with("bidirectional", NULL);
    loyd_problem *problem = loyd_problem_new(1, successors, is_goal, &line);
    assert_error(loyd_search(solver, problem, &START), "method");
    loyd_set_backward(problem, predecessors, (uint8_t[]){2, 1}, 2);
    assert_error(loyd_search(solver, problem, &START), "problem");
    assert_error(loyd_branch_and_bound(solver, problem, &START, 1), "cost");
    assert_error(loyd_ida_star(solver, problem, &START), "cost");
    line.unit = NAN;
    set_option(solver, "method", "astar");
    assert_error(loyd_search(solver, problem, &START), "cost");
    loyd_problem_free(problem);
    loyd_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_costs_with_free_cycles_and_inconsistent_estimates),
        cmocka_unit_test(real_costs),
        cmocka_unit_test(steps_that_cost_alike),
        cmocka_unit_test(a_search_stopped_at_any_node_claims_nothing_false),
        cmocka_unit_test(only_a_proof_will_do_if_one_is_asked_for),
        cmocka_unit_test(every_method_refuses_a_wrong_cost_or_estimate),
        cmocka_unit_test(options_that_the_method_cannot_use_are_refused),
        cmocka_unit_test(bidirectional_needs_goals_and_the_other_calls_whole_costs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
