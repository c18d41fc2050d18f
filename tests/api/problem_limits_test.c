/* Searches of a user's problem that are large, deep or endless. */
#include "loyd/search.h"
#include "os/random.h"
#include "support/api_helpers.h"

/* Its alignment is the strictest there is, which the sanitizers check at every use. */
typedef struct {
    _Alignas(max_align_t) int64_t x;
    int64_t y;
} Point;

/* Steps lead to the four neighbours within the sides. A goal is any point in the column `goal_x`.
 */
typedef struct {
    int64_t width, height, goal_x;
    int least_cost, most_cost;
    int shortcut; /* unless 0, the cost of a leap from the start to a goal */
} Grid;

static const Point ORIGIN = {0, 0};

static bool neighbours(void *context, const void *state, loyd_steps *steps) {
    const Grid *grid = context;
    Point at = *(const Point *)state;
    for (int i = 0; i < 4; i++) {
        Point next = {at.x + (i == 0) - (i == 1), at.y + (i == 2) - (i == 3)};
        if (next.x < 0 || next.y < 0 || next.x >= grid->width || next.y >= grid->height) continue;
        uint64_t luck = random_mix((uint64_t)((at.x + next.x) << 32 | (at.y + next.y)));
        int spread = grid->most_cost - grid->least_cost + 1;
        loyd_add_step(steps, &next, grid->least_cost + (int)(luck % (uint64_t)spread));
    }
    if (grid->shortcut && !at.x && !at.y)
        loyd_add_step(steps, &(Point){grid->goal_x, 0}, grid->shortcut);
    return true;
}

static bool is_goal(void *context, const void *state) {
    return ((const Point *)state)->x == ((const Grid *)context)->goal_x;
}

static void whole_point(void *context, const void *state, void *pattern) {
    (void)context;
    *(Point *)pattern = *(const Point *)state;
}

/* `goals` is 0 for IDA*. */
static loyd_result *search(loyd_solver *solver, Grid grid, size_t goals) {
    loyd_problem *problem = loyd_problem_new(sizeof(Point), neighbours, is_goal, &grid);
    loyd_result *result = goals ? loyd_branch_and_bound(solver, problem, &ORIGIN, goals)
                                : loyd_ida_star(solver, problem, &ORIGIN);
    loyd_problem_free(problem);
    return result;
}

/* Frees the result. */
static void assert_ends(loyd_result *result, const char *field, const char *word) {
    assert_text(result, field, word);
    loyd_result_free(result);
}

static int open_solver(void **state) {
    return (*state = loyd_solver_new()) == NULL;
}

static int close_solver(void **state) {
    loyd_solver_free(*state);
    return 0;
}

static const Grid ENDLESS = {1 << 30, 1 << 30, 1 << 29, 1, 1, 0};

/* It has more simple paths than could ever be tried. All steps count but those back to a parent. */
static void a_plain_of_no_cost_is_searched_once(void **state) {
    for (size_t goals = 0; goals < 2; goals++) {
        loyd_result *result = search(*state, (Grid){100, 100, -1, 0, 0, 0}, goals);
        assert_number(result, "nodes", 4 * 99 * 100 - (100 * 100 - 1));
        assert_ends(result, "status", "unsolvable");
    }
}

static void a_path_may_be_very_long(void **state) {
    for (size_t goals = 0; goals < 2; goals++) {
        loyd_result *result = search(*state, (Grid){100001, 1, 100000, 0, 0, 0}, goals);
        assert_number(result, "length", 100000);
        assert_int_equal(((const Point *)loyd_state(result, 77777))->x, 77777);
        loyd_result_free(result);
    }
}

/* An endless tree, in which the children of x are 3x + 1 to 3x + 3. */
static bool fork_in_three(void *context, const void *state, loyd_steps *steps) {
    (void)context;
    for (int i = 1; i <= 3; i++)
        loyd_add_step(steps, &(Point){3 * ((const Point *)state)->x + i, 0}, 1);
    return true;
}

static void ida_star_goes_on_where_branch_and_bound_has_no_room(void **state) {
    set_option(*state, "memory", "1M");
    Grid grid = {.goal_x = 88572}; /* the last vertex of level 10 */
    loyd_problem *problem = loyd_problem_new(sizeof(Point), fork_in_three, is_goal, &grid);
    loyd_result *result = loyd_branch_and_bound(*state, problem, &ORIGIN, 1);
    assert_in_range(loyd_number(result, "lower_bound"), 5, 9);
    assert_ends(result, "reason", "memory");
    result = loyd_ida_star(*state, problem, &ORIGIN);
    assert_number(result, "cost", 10);
    assert_in_range(loyd_number(result, "peak_nodes"), 100, 6000);
    loyd_result_free(result);
    loyd_problem_free(problem);
    assert_ends(search(*state, (Grid){100001, 1, 100000, 0, 0, 0}, 0), "reason", "memory");
}

static void forgetting_states_changes_no_answer(void **state) {
    Grid grid = {90, 90, 68, 0, 3, 0};
    loyd_result *truth = search(*state, grid, 1);
    set_option(*state, "memory", "1M");
    loyd_result *result = search(*state, grid, 0);
    assert_true(loyd_number(result, "peak_nodes") < loyd_number(truth, "peak_nodes"));
    assert_number(result, "cost", loyd_number(truth, "cost"));
    loyd_result_free(result);
    loyd_result_free(truth);
}

static bool fork_at_many_costs(void *context, const void *state, loyd_steps *steps) {
    (void)context;
    for (int i = 1; i <= 50; i++) {
        uint64_t child = random_mix((uint64_t)((const Point *)state)->x + (uint64_t)i);
        loyd_add_step(steps, &(Point){(int64_t)(child >> 1), 0}, (int)(child % 1000000));
    }
    return true;
}

/* Each live node is then alone in its run of the queue. */
static void varied_costs_still_fill_the_memory(void **state) {
    set_option(*state, "memory", "1M");
    Grid grid = {.goal_x = -1};
    loyd_problem *problem = loyd_problem_new(sizeof(Point), fork_at_many_costs, is_goal, &grid);
    loyd_result *result = loyd_branch_and_bound(*state, problem, &ORIGIN, 1);
    assert_in_range(loyd_number(result, "peak_nodes"), (256 << 10) / 80, (256 << 10) / 50);
    assert_ends(result, "reason", "memory");
    loyd_problem_free(problem);
}

static void the_best_within_a_limit_is_not_called_optimal(void **state) {
    Grid grid = ENDLESS;
    grid.shortcut = 1 << 30;
    set_option(*state, "memory", "1M");
    for (int must_prove = 0; must_prove < 2; must_prove++) {
        set_option(*state, "optimal", must_prove ? "true" : "false");
        loyd_result *result = search(*state, grid, 1);
        assert_number(result, "cost", 1 << 30);
        assert_number(result, "optimal", 0);
        assert_text(result, "reason", "memory");
        assert_number(loyd_item(result, "goals", 0), "optimal", 0);
        assert_in_range(loyd_number(result, "lower_bound"), 10, 1000);
        assert_ends(result, "status", must_prove ? "limit" : "solved");
    }
}

static void paths_too_many_to_hold_are_left_out(void **state) {
    set_option(*state, "memory", "1M");
    loyd_result *result = search(*state, (Grid){1, 1000, 0, 1, 1, 0}, 1000);
    size_t count = loyd_count(result, "goals");
    assert_in_range(count, 10, 999);
    assert_number(result, "optimal", 0);
    assert_number(loyd_item(result, "goals", count - 1), "cost", count - 1);
    assert_number(loyd_item(result, "goals", count - 1), "optimal", 1);
    loyd_result_free(result);
}

static void assert_all_stop(loyd_solver *solver, const char *reason) {
    Grid grid = ENDLESS;
    assert_ends(search(solver, grid, 0), "reason", reason);
    assert_ends(search(solver, grid, 1), "reason", reason);
    loyd_database *database = loyd_database_new(sizeof(Point), whole_point, neighbours, &grid);
    assert_ends(loyd_database_build(solver, database, &ORIGIN, 1), "reason", reason);
    assert_int_equal(loyd_database_value(database, &(Point){1, 1}), 0);
    loyd_database_free(database);
}

static bool refuse(void *context, const loyd_result *event) {
    (void)context;
    assert_true(*loyd_text(event, "task"));
    return false;
}

static void time_and_the_listener_stop_endless_work(void **state) {
    set_option(*state, "time", "0.01");
    assert_all_stop(*state, "time");
    set_option(*state, "time", NULL);
    loyd_listen(*state, refuse, NULL);
    assert_all_stop(*state, "interrupted");
}

static const char *const METHODS[] = {
    "astar",         "weighted-astar", "best-first",          "bfs", "dfs",
    "bidirectional", "beam",           "iterative-deepening", "ida"};
enum { METHOD_COUNT = sizeof METHODS / sizeof *METHODS, KEEPING_EVERY_NODE = METHOD_COUNT - 2 };

/* Here ida is the plain one. Returns the most nodes that any generated. */
static double assert_methods_stop(loyd_solver *solver, int count, const char *reason) {
    Grid grid = ENDLESS;
    double most = 0;
    loyd_problem *problem = loyd_problem_new(sizeof(Point), neighbours, is_goal, &grid);
    loyd_set_backward(problem, neighbours, &(Point){grid.goal_x, 0}, 1);
    set_option(solver, "plain", "true");
    for (int i = 0; i < count; i++) {
        set_option(solver, "method", METHODS[i]);
        loyd_result *result = loyd_search(solver, problem, &ORIGIN);
        if (loyd_number(result, "nodes") > most) most = loyd_number(result, "nodes");
        assert_text(result, "status", "limit");
        assert_in_range(loyd_number(result, "peak_nodes"), 1, (1 << 20) / sizeof(Point));
        assert_ends(result, "reason", reason);
    }
    loyd_problem_free(problem);
    return most;
}

static void every_method_keeps_to_each_limit(void **state) {
    set_option(*state, "max-nodes", "1000");
    assert_int_equal(assert_methods_stop(*state, METHOD_COUNT, "nodes"), 1000);
    set_option(*state, "max-nodes", NULL);
    set_option(*state, "memory", "1M");
    assert_methods_stop(*state, KEEPING_EVERY_NODE, "memory");
    set_option(*state, "memory", NULL);
    set_option(*state, "time", "0.01");
    assert_methods_stop(*state, METHOD_COUNT, "time");
    set_option(*state, "time", NULL);
    loyd_listen(*state, refuse, NULL);
    assert_methods_stop(*state, METHOD_COUNT, "interrupted");
}

static bool give_up(void *context, const void *state, loyd_steps *steps) {
    (void)context, (void)state, (void)steps;
    return false;
}

static void successors_that_fail_prove_nothing(void **state) {
    Grid grid = ENDLESS;
    loyd_problem *problem = loyd_problem_new(sizeof(Point), give_up, is_goal, &grid);
    assert_ends(loyd_branch_and_bound(*state, problem, &ORIGIN, 1), "reason", "interrupted");
    assert_ends(loyd_ida_star(*state, problem, &ORIGIN), "reason", "interrupted");
    loyd_add_database(problem, NULL);
    assert_ends(loyd_ida_star(*state, problem, &ORIGIN), "code", "memory");
    loyd_problem_free(problem);
}

static bool fan_out(void *context, const void *state, loyd_steps *steps) {
    for (int x = 1; !((const Point *)state)->x && x <= ((const Grid *)context)->goal_x; x++)
        loyd_add_step(steps, &(Point){x, 0}, 1);
    return true;
}

static void successors_and_a_path_may_take_most_of_the_memory(void **state) {
    set_option(*state, "memory", "16M");
    Grid grid = {.goal_x = 80000};
    loyd_problem *problem = loyd_problem_new(sizeof(Point), fan_out, is_goal, &grid);
    assert_ends(loyd_branch_and_bound(*state, problem, &ORIGIN, 1), "status", "solved");
    loyd_problem_free(problem);
    assert_ends(search(*state, (Grid){60001, 1, 60000, 0, 0, 0}, 0), "status", "solved");
}

static void a_database_is_built_only_within_the_memory(void **state) {
    Grid grid = {300, 300, 0, 1, 1, 0};
    loyd_database *database = loyd_database_new(sizeof(Point), whole_point, neighbours, &grid);
    assert_ends(loyd_database_build(*state, database, &ORIGIN, 1), "status", "ready");
    assert_int_equal(loyd_database_value(database, &(Point){299, 100}), 399);
    assert_int_equal(loyd_database_value(database, &(Point){300, 0}), LOYD_UNREACHABLE);
    set_option(*state, "memory", "1M");
    assert_ends(loyd_database_build(*state, database, &ORIGIN, 1), "reason", "memory");
    assert_int_equal(loyd_database_value(database, &(Point){299, 100}), 0);
    loyd_database_free(database);
}

#define solver_test(test) cmocka_unit_test_setup_teardown(test, open_solver, close_solver)

int main(void) {
    const struct CMUnitTest tests[] = {
        solver_test(a_plain_of_no_cost_is_searched_once),
        solver_test(a_path_may_be_very_long),
        solver_test(ida_star_goes_on_where_branch_and_bound_has_no_room),
        solver_test(forgetting_states_changes_no_answer),
        solver_test(varied_costs_still_fill_the_memory),
        solver_test(the_best_within_a_limit_is_not_called_optimal),
        solver_test(paths_too_many_to_hold_are_left_out),
        solver_test(time_and_the_listener_stop_endless_work),
        solver_test(every_method_keeps_to_each_limit),
        solver_test(successors_that_fail_prove_nothing),
        solver_test(successors_and_a_path_may_take_most_of_the_memory),
        solver_test(a_database_is_built_only_within_the_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
