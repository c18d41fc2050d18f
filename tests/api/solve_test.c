/* Solving through the public interface. */
#include <stdlib.h>
#include <string.h>

#include "loyd.h"
#include "support/reference_bfs.h"
#include "support/scratch.h"
#include "tile/board/goal.h"

#define EASY "1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12"
#define TYPICAL "15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2" /* 52 moves */
#define HARDEST "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1" /* 80 */

enum { BOARDS = 60 };

static loyd_solver *new_solver(const char *option, const char *value) {
    loyd_solver *solver = loyd_solver_new();
    assert_int_equal(loyd_set(solver, "tables", "tables"), LOYD_OK);
    assert_int_equal(loyd_set(solver, "memory", "100M"), LOYD_OK);
    assert_int_equal(loyd_set(solver, option, value), LOYD_OK);
    return solver;
}

static loyd_result *solve(loyd_solver *solver, const char *text) {
    loyd_board *board = loyd_board_parse(solver, text);
    loyd_result *result = loyd_solve(solver, board);
    loyd_board_free(board);
    return result;
}

static void assert_length(loyd_solver *solver, const char *text, int length) {
    loyd_result *result = solve(solver, text);
    assert_int_equal(loyd_result_status(result), LOYD_OK);
    assert_int_equal(loyd_number(result, "length"), length);
    assert_int_equal(loyd_number(result, "lower_bound"), length);
    assert_int_equal(loyd_number(result, "optimal"), 1);
    loyd_result_free(result);
}

static void one_call_solves_a_board(void **state) {
    (void)state;
    loyd_result *result = loyd_solve_text(EASY);
    assert_string_equal(loyd_text(result, "moves"), "DRD");
    loyd_result_free(result);
}

static void tables_are_built_only_when_they_pay(void **state) {
    (void)state;
    loyd_solver *solver = new_solver("memory", "4G");
    assert_length(solver, EASY, 3);
    assert_int_equal(scratch_count("tables"), -1);
    assert_length(solver, TYPICAL, 52);
    assert_in_range(scratch_count("tables"), 1, 6); /* the small ones */
    loyd_solver_free(solver);
}

static void many_easy_boards_one_by_one_get_only_small_tables(void **state) {
    (void)state;
    loyd_solver *solver = new_solver("memory", "4G");
    for (int i = 0; i < 30000; i++)
        assert_length(solver, "2 6 0 3/1 11 7 4/5 10 8 12/9 13 14 15", 18);
    assert_in_range(scratch_count("tables"), 1, 6);
    loyd_solver_free(solver);
}

static bool stop_after_two(void *context, const loyd_result *result) {
    assert_int_equal(loyd_result_status(result), LOYD_OK);
    return ++*(int *)context < 2;
}

static void a_board_never_waits_for_a_later_one(void **state) {
    (void)state;
    loyd_solver *solver = new_solver("threads", "2");
    loyd_set(solver, "optimal", "true");
    Board *goal = goal_board(GOAL_LAST, (Shape){9, 9});
    uint64_t seed = 1;
    Board *endless = wander(goal, 5000, &seed);
    int tiles[81];
    for (int cell = 0; cell < 81; cell++) tiles[cell] = endless->tiles[cell];
    loyd_board *boards[] = {loyd_board_parse(NULL, EASY), loyd_board_parse(NULL, TYPICAL),
                            loyd_board_new(9, 9, tiles)};
    int answers = 0;
    loyd_solve_many(solver, boards, 3, stop_after_two, &answers);
    assert_int_equal(answers, 2);
    for (int i = 0; i < 3; i++) loyd_board_free(boards[i]);
    free(endless);
    free(goal);
    loyd_solver_free(solver);
}

static void with_no_room_for_tables_it_still_solves(void **state) {
    (void)state;
    loyd_solver *solver = new_solver("memory", "1M");
    assert_length(solver, "9 2 8 11/0 5 13 7/15 1 4 10/3 14 6 12", 45);
    assert_int_equal(scratch_count("tables"), -1);
    loyd_set(solver, "heuristic", "7-8");
    loyd_result *result = solve(solver, EASY);
    assert_int_equal(loyd_result_status(result), LOYD_BAD_INPUT);
    assert_non_null(strstr(loyd_text(result, "error"), "--memory allows 1M"));
    loyd_result_free(result);
    loyd_solver_free(solver);
}

static void assert_limit(loyd_solver *solver, const char *reason) {
    loyd_result *result = solve(solver, HARDEST);
    assert_int_equal(loyd_result_status(result), LOYD_LIMIT);
    assert_string_equal(loyd_text(result, "reason"), reason);
    assert_in_range(loyd_number(result, "lower_bound"), 58, 80);
    /* With several threads a beam may have found a solution by then. */
    if (loyd_has(result, "moves")) assert_in_range(loyd_number(result, "length"), 80, 255);
    assert_int_equal(loyd_number(result, "optimal"), 0);
    loyd_result_free(result);
}

static bool refuse(void *context, const loyd_result *result) {
    (void)result;
    ++*(int *)context;
    return false;
}

static void a_stopped_search_gives_its_proven_bound(void **state) {
    (void)state;
    loyd_solver *solver = new_solver("time", "0.02");
    loyd_set(solver, "optimal", "true");
    assert_limit(solver, "time");
    loyd_set(solver, "time", NULL);
    int calls = 0;
    loyd_listen(solver, refuse, &calls);
    assert_limit(solver, "interrupted");
    loyd_listen(solver, NULL, NULL);
    assert_length(solver, TYPICAL, 52);
    loyd_solver_free(solver);
}

typedef struct {
    int count;
    int lengths[BOARDS];
} Lengths;

static bool note_length(void *context, const loyd_result *result) {
    Lengths *lengths = context;
    lengths->lengths[lengths->count++] =
        loyd_has(result, "length") ? (int)loyd_number(result, "length") : -1;
    return true;
}

/* Boards of several shapes and all difficulties, with two that are no boards. */
static void make_boards(loyd_board *boards[BOARDS]) {
    const Shape shapes[] = {{4, 4}, {3, 3}, {4, 4}, {2, 5}, {6, 6}};
    uint64_t seed = 5;
    for (int i = 0; i < BOARDS; i++) {
        Shape shape = shapes[i % 5];
        Board *goal = goal_board(GOAL_LAST, shape);
        Board *board = wander(goal, shape.width == 6 ? 14 : 3 * i, &seed);
        int tiles[36];
        for (int cell = 0; cell < shape_cells(shape); cell++)
            tiles[cell] = i % 29 == 28 ? 1 : board->tiles[cell];
        boards[i] = loyd_board_new(shape.width, shape.height, tiles);
        free(board);
        free(goal);
    }
}

static void a_batch_answers_in_order_as_single_calls_do(void **state) {
    (void)state;
    loyd_board *boards[BOARDS];
    make_boards(boards);
    loyd_solver *solver = new_solver("threads", "4");
    Lengths together = {0};
    assert_int_equal(loyd_solve_many(solver, boards, BOARDS, note_length, &together),
                     LOYD_BAD_INPUT);
    int calls = 0;
    loyd_solve_many(solver, boards, BOARDS, refuse, &calls);
    assert_int_equal(calls, 1);

    Lengths singly = {0};
    loyd_set(solver, "threads", "1");
    for (int i = 0; i < BOARDS; i++) {
        loyd_result *result = loyd_solve(solver, boards[i]);
        note_length(&singly, result);
        loyd_result_free(result);
        loyd_board_free(boards[i]);
    }
    assert_memory_equal(&together, &singly, sizeof singly);
    assert_int_equal(together.lengths[28], -1);
    loyd_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(one_call_solves_a_board),
        scratch_test(tables_are_built_only_when_they_pay),
        scratch_test(many_easy_boards_one_by_one_get_only_small_tables),
        scratch_test(a_board_never_waits_for_a_later_one),
        scratch_test(with_no_room_for_tables_it_still_solves),
        scratch_test(a_stopped_search_gives_its_proven_bound),
        scratch_test(a_batch_answers_in_order_as_single_calls_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
