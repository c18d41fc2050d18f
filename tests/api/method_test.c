/* Solving by each method. */
#include <stdlib.h>
#include <string.h>

#include "support/api_helpers.h"
#include "support/reference_bfs.h"

#define HARDEST "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1" /* 80 moves */

enum { ARRANGEMENTS = 181440, SAMPLES = 25 };

static void assert_shortest(const char *heuristic, const Board *goal, const ReferenceBfs *truth) {
    loyd_solver *solver = solver_with("branch-and-bound", heuristic);
    set_goal_board(solver, goal);
    for (size_t sample = 0; sample <= SAMPLES; sample++) {
        size_t index = (truth->count - 1) * sample * sample / SAMPLES / SAMPLES;
        Board *board = reference_bfs_board(truth, index);
        loyd_result *result = ask_board(loyd_solve, solver, board);
        assert_text(result, "status", "solved");
        assert_number(result, "length", truth->distances[index]);
        assert_number(result, "optimal", 1);
        assert_true(loyd_number(result, "peak_nodes") <= (double)truth->count * 2);
        loyd_result_free(result);
        free(board);
    }
    loyd_solver_free(solver);
}

static void branch_and_bound_agrees_with_breadth_first_search(void **state) {
    (void)state;
    static const char *const heuristics[] = {NULL,
                                             "none",
                                             "misplaced",
                                             "walking-distance",
                                             "pattern(1-3)",
                                             "max(walking-distance,pattern(1-3))",
                                             "max(manhattan,disjoint(1-3/4-7))"};
    Board *goals[] = {goal_with_home((Shape){3, 3}, 4), goal_with_home((Shape){4, 2}, 7)};
    for (size_t g = 0; g < 2; g++) {
        ReferenceBfs truth = reference_bfs_of(goals[g], 1, ARRANGEMENTS);
        for (size_t h = 0; h < sizeof heuristics / sizeof *heuristics; h++)
            assert_shortest(heuristics[h], goals[g], &truth);
        reference_bfs_free(&truth);
        free(goals[g]);
    }
}

static void branch_and_bound_agrees_with_ida_on_large_boards(void **state) {
    (void)state;
    static const Shape shapes[] = {{5, 5}, {9, 8}, {2, 100}, {100, 100}};
    loyd_solver *solver = solver_with("branch-and-bound", NULL);
    loyd_solver *ida = solver_with("ida", "manhattan");
    uint64_t seed = 1;
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        Board *goal = goal_with_home(shapes[i], shape_cells(shapes[i]) - 1);
        Board *board = wander(goal, 24, &seed);
        loyd_result *result = ask_board(loyd_solve, solver, board);
        loyd_result *expected = ask_board(loyd_solve, ida, board);
        assert_number(result, "optimal", 1);
        assert_number(result, "length", loyd_number(expected, "length"));
        loyd_result_free(result);
        loyd_result_free(expected);
        free(board);
        free(goal);
    }
    loyd_solver_free(solver);
    loyd_solver_free(ida);
}

static void branch_and_bound_stops_at_its_limits_with_a_bound(void **state) {
    (void)state;
    static const char *const limits[][2] = {{"memory", "20M"}, {"memory", "1K"}, {"time", "0"}};
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
        loyd_solver *solver = solver_with("branch-and-bound", "manhattan");
        set_option(solver, limits[i][0], limits[i][1]);
        loyd_result *result = ask(loyd_solve, solver, HARDEST);
        assert_int_equal(loyd_result_status(result), LOYD_LIMIT);
        assert_text(result, "reason", limits[i][0]);
        int bound = (int)loyd_number(result, "lower_bound");
        assert_true(bound >= 58 && bound < 80 && bound % 2 == 0);
        assert_in_range(loyd_number(result, "peak_nodes"), 1, (20 << 20) / 24);
        loyd_result_free(result);
        loyd_solver_free(solver);
    }
}

static void greedy_says_when_it_circles(void **state) {
    (void)state;
    loyd_solver *solver = solver_with("greedy", NULL);
    loyd_result *result = ask(loyd_solve, solver, CIRCLING);
    assert_int_equal(loyd_result_status(result), LOYD_LIMIT);
    assert_text(result, "reason", "circle");
    assert_false(loyd_has(result, "moves"));
    loyd_result_free(result);
    loyd_solver_free(solver);
}

static void greedy_claims_only_what_is_proven(void **state) {
    (void)state;
    Board *goal = goal_with_home((Shape){3, 2}, 5);
    ReferenceBfs truth = reference_bfs_of(goal, 1, ARRANGEMENTS);
    loyd_solver *solver = solver_with("greedy", NULL);
    set_option(solver, "optimal", "true");
    int longer = 0;
    for (size_t i = 0; i < truth.count; i++) {
        Board *board = reference_bfs_board(&truth, i);
        loyd_result *result = ask_board(loyd_solve, solver, board);
        assert_true(loyd_number(result, "lower_bound") <= truth.distances[i]);
        if (loyd_result_status(result) == LOYD_OK)
            assert_number(result, "length", truth.distances[i]);
        else
            assert_text(result, "reason", loyd_has(result, "moves") ? "unproven" : "circle");
        longer += loyd_number(result, "length") > truth.distances[i];
        loyd_result_free(result);
        free(board);
    }
    assert_true(longer > 0);
    loyd_solver_free(solver);
    reference_bfs_free(&truth);
    free(goal);
}

static void assert_refused(loyd_solver *solver, const char *board, const char *cause) {
    loyd_result *result = ask(loyd_solve, solver, board);
    assert_int_equal(loyd_result_status(result), LOYD_BAD_INPUT);
    assert_non_null(strstr(loyd_text(result, "error"), cause));
    loyd_result_free(result);
}

static void what_a_method_cannot_do_is_refused(void **state) {
    (void)state;
    loyd_solver *solver = solver_with("fringe", NULL);
    assert_int_equal(loyd_set(solver, "method", "best"), LOYD_BAD_INPUT);
    assert_int_equal(loyd_set(solver, "steps", "0"), LOYD_BAD_INPUT);
    assert_int_equal(loyd_set(solver, "steps", "10001"), LOYD_BAD_INPUT);
    assert_refused(solver, "1 2 3/4 5 6/7 0 8", "3x3");
    set_option(solver, "heuristic", "manhattan");
    assert_refused(solver, LECTURE, "heuristic");
    loyd_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(branch_and_bound_agrees_with_breadth_first_search),
        scratch_test(branch_and_bound_agrees_with_ida_on_large_boards),
        scratch_test(branch_and_bound_stops_at_its_limits_with_a_bound),
        scratch_test(greedy_says_when_it_circles),
        scratch_test(greedy_claims_only_what_is_proven),
        scratch_test(what_a_method_cannot_do_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
