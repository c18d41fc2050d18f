/* The two stages of the fringe method. */
#include <stdlib.h>
#include <string.h>

#include "support/api_helpers.h"
#include "support/reference_bfs.h"
#include "tile/notation/reader.h"

enum { SIDE = 4, CELLS = SIDE * SIDE, BOARDS = 5 };

/* The row and the column farthest from the blank's home are in place, and so is the blank. */
static void assert_fringe_placed(const char *text, const Board *goal) {
    Entry *entry = read_one(text, (ReadOptions){.size = goal->shape});
    int row = goal->blank / SIDE < SIDE / 2 ? SIDE - 1 : 0;
    int column = goal->blank % SIDE < SIDE / 2 ? SIDE - 1 : 0;
    for (int cell = 0; cell < CELLS; cell++)
        if (cell / SIDE == row || cell % SIDE == column || cell == goal->blank)
            assert_int_equal(entry->board->tiles[cell], goal->tiles[cell]);
    entry_free(entry);
}

/* Each step's estimate is the number of moves left in its stage. */
static void assert_steps(const loyd_result *result, size_t first_stage) {
    size_t length = (size_t)loyd_number(result, "length");
    assert_int_equal(loyd_count(result, "steps"), length);
    for (size_t i = 0; i < length; i++) {
        const loyd_result *step = loyd_item(result, "steps", i);
        assert_number(step, "stage", i < first_stage ? 1 : 2);
        assert_number(step, "cost", i < first_stage ? first_stage : length);
    }
}

static void assert_stages(loyd_solver *solver, const Board *board, const Board *goal) {
    loyd_result *result = ask_board(loyd_solve, solver, board);
    assert_text(result, "status", "solved");
    const loyd_result *first = loyd_item(result, "stages", 0);
    const loyd_result *second = loyd_item(result, "stages", 1);
    size_t placing = (size_t)loyd_number(first, "length");
    assert_in_range(placing, 0, loyd_number(result, "lower_bound"));
    assert_fringe_placed(loyd_text(first, "board"), goal);
    assert_text(second, "board", loyd_text(result, "goal"));
    assert_text(second, "moves", loyd_text(result, "moves") + placing);
    assert_number(result, "optimal",
                  loyd_number(result, "length") == loyd_number(result, "lower_bound"));

    loyd_result *explained = ask_board(loyd_explain, solver, board);
    assert_text(explained, "moves", loyd_text(result, "moves"));
    assert_steps(explained, placing);
    loyd_result_free(explained);
    loyd_result_free(result);
}

static void the_fringe_is_placed_and_then_the_rest(void **state) {
    (void)state;
    static const int homes[] = {15, 0, 3, 9}; /* the corners share a table */
    loyd_solver *solver = solver_with("fringe", NULL);
    set_option(solver, "steps", "200");
    uint64_t seed = 1;
    for (size_t h = 0; h < sizeof homes / sizeof *homes; h++) {
        Board *goal = goal_with_home((Shape){SIDE, SIDE}, homes[h]);
        set_goal_board(solver, goal);
        for (int i = 0; i < BOARDS; i++) {
            Board *board = wander(goal, i * i * i, &seed);
            assert_stages(solver, board, goal);
            free(board);
        }
        free(goal);
    }
    loyd_solver_free(solver);
}

/* The bound is the value in the whole `fringe` database. Tables come in the midst of the first
 * search.
 */
static void the_answer_is_the_same_with_any_tables(void **state) {
    (void)state;
    loyd_solver *solver = solver_with("fringe", NULL);
    for (int i = 0; i < 2; i++) {
        loyd_result *result = ask(i ? loyd_solve : loyd_explain, solver, CIRCLING);
        assert_number(result, "lower_bound", 41);
        if (i)
            assert_text(result, "moves",
                        "RRDLLDRUULDRRRULLLURDDDLUURRURDLULLDRRRDDUULDDLUURDDLURRDLLUURDDR");
        else
            assert_int_equal(loyd_count(result, "steps"), 50);
        loyd_result_free(result);
    }
    loyd_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(the_fringe_is_placed_and_then_the_rest),
                                       scratch_test(the_answer_is_the_same_with_any_tables)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
