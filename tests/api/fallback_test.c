/* A search that is stopped still leaves a solution. With no time at all, the clock has no say. */
#include "api/following.h"

static const char *const METRIC_NAMES[] = {"stm", "mtm"};

static loyd_solver *hurried(const char *method, const char *heuristic) {
    loyd_solver *solver = solver_with(method, heuristic);
    set_option(solver, "time", "0");
    return solver;
}

/* Returns the length. */
static double check_random_board(loyd_solver *solver, Shape shape, Random *random) {
    Board *goal = goal_with_home(shape, (int)random_below(random, (uint64_t)shape_cells(shape)));
    Board *board = shuffled(goal, random);
    set_goal_board(solver, goal);
    loyd_result *result = ask_board(loyd_solve, solver, board);
    assert_text(result, "status", "solved");
    assert_solves(result, board, goal);
    double length = loyd_number(result, "length");
    loyd_result_free(result);
    free(board);
    free(goal);
    return length;
}

static void every_small_shape_gets_a_solution(void **state) {
    (void)state;
    Random random = {1};
    loyd_solver *solver = hurried(NULL, NULL);
    for (int i = 0; i < 4; i++) {
        set_option(solver, "metric", METRIC_NAMES[i % 2]);
        set_option(solver, "memory", i < 2 ? NULL : "1M");
        for (int width = 2; width <= 8; width++)
            for (int height = 2; width * height <= 16; height++)
                check_random_board(solver, (Shape){width, height}, &random);
    }
    loyd_solver_free(solver);
}

/* The shortest solutions of random 4x4 boards average 52.6 moves. */
static void the_solutions_are_short(void **state) {
    (void)state;
    enum { BOARDS = 30 };
    Random random = {2};
    loyd_solver *solver = hurried(NULL, NULL);
    set_option(solver, "memory", "1M");
    double total = 0;
    for (int i = 0; i < BOARDS; i++) total += check_random_board(solver, (Shape){4, 4}, &random);
    assert_true(total / BOARDS < 1.25 * 52.6);
    loyd_solver_free(solver);
}

static void named_searches_get_one_at_any_size(void **state) {
    (void)state;
    Random random = {3};
    for (int i = 0; i < 2; i++) {
        loyd_solver *solver = i ? hurried("ida", NULL) : hurried(NULL, "manhattan");
        for (int side = 4; side <= 10; side += 3)
            check_random_board(solver, (Shape){side, side}, &random);
        loyd_solver_free(solver);
    }
}

/* 80 moves, the most there are. */
#define FARTHEST "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"

static bool check_limit(void *context, const loyd_result *result) {
    assert_text(result, "status", "limit");
    assert_text(result, "reason", *(const char **)context);
    assert_true(loyd_number(result, "length") >= 80);
    assert_true(loyd_number(result, "lower_bound") < 80);
    assert_number(result, "optimal", false);
    return true;
}

static void a_demand_for_proof_gets_limits_with_moves(void **state) {
    (void)state;
    loyd_solver *solver = hurried(NULL, NULL);
    set_option(solver, "optimal", "true");
    loyd_board *board = loyd_board_parse(solver, FARTHEST);
    loyd_board *boards[] = {board, board, board, board, board};
    const char *reason = "time";
    for (int all = 0; all < 2; all++) {
        set_option(solver, "all", all ? "true" : NULL);
        assert_int_equal(loyd_solve_many(solver, boards, 5, check_limit, (void *)&reason),
                         LOYD_LIMIT);
    }
    loyd_board_free(board);
    loyd_solver_free(solver);
}

static bool interrupt(void *context, const loyd_result *event) {
    (void)context;
    (void)event;
    return false;
}

/* The search would take days, so the first report of progress always comes first. */
static void an_interrupted_search_gives_moves(void **state) {
    (void)state;
    loyd_solver *solver = solver_with(NULL, "misplaced");
    loyd_listen(solver, interrupt, NULL);
    const char *reason = "interrupted";
    for (int hint = 0; hint < 2; hint++) {
        loyd_result *result = ask(hint ? loyd_hint : loyd_solve, solver, FARTHEST);
        check_limit((void *)&reason, result);
        assert_int_equal(loyd_count(result, "best"), hint);
        loyd_result_free(result);
    }
    loyd_solver_free(solver);
}

static void studies_and_labels_take_only_their_own_search(void **state) {
    (void)state;
    static const int tiles[] = {0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1};
    loyd_solver *solver = hurried("ida", "manhattan");
    int distance = 0;
    loyd_result *result = loyd_distances(solver, 4, 4, tiles, 1, &distance);
    assert_text(result, "status", "limit");
    assert_int_equal(distance, -1);
    loyd_result_free(result);

    loyd_board *board = loyd_board_parse(solver, FARTHEST);
    result = loyd_compare(solver, &board, 1);
    assert_text(result, "status", "compared");
    assert_number(result, "solved", 0);
    loyd_result_free(result);

    result = loyd_explain(solver, board);
    assert_text(result, "status", "limit");
    assert_false(loyd_has(result, "moves"));
    loyd_result_free(result);
    loyd_board_free(board);
    loyd_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_small_shape_gets_a_solution),
        scratch_test(the_solutions_are_short),
        scratch_test(named_searches_get_one_at_any_size),
        scratch_test(a_demand_for_proof_gets_limits_with_moves),
        scratch_test(an_interrupted_search_gives_moves),
        scratch_test(studies_and_labels_take_only_their_own_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
