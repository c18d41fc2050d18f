/* loyd_estimates against loyd_estimate, and against breadth-first search. */
#include <stdlib.h>

#include "support/api_helpers.h"
#include "support/reference_bfs.h"

enum { COUNT = 700 };

/* Every fifth has two tiles swapped. To be freed. */
static int *draw_boards(Shape shape) {
    int cells = shape_cells(shape);
    int *tiles = calloc((size_t)COUNT * (size_t)cells, sizeof *tiles);
    Board *goal = goal_with_home(shape, cells - 1);
    uint64_t seed = 1;
    for (int i = 0; i < COUNT; i++) {
        Board *board = wander(goal, i, &seed);
        for (int cell = 0; cell < cells; cell++) {
            bool swapped = i % 5 == 4 && cell / 2 == (board->blank < 2);
            tiles[i * cells + cell] = board->tiles[cell ^ swapped];
        }
        free(board);
    }
    free(goal);
    return tiles;
}

static void assert_values(loyd_solver *solver, Shape shape, const int *tiles, size_t count) {
    int values[COUNT];
    loyd_result *result = loyd_estimates(solver, shape.width, shape.height, tiles, count, values);
    assert_text(result, "status", "estimated");
    loyd_result_free(result);
    for (size_t i = 0; i < count; i++, tiles += shape_cells(shape)) {
        loyd_board *board = loyd_board_new(shape.width, shape.height, tiles);
        result = loyd_estimate(solver, board);
        bool solvable = loyd_result_status(result) != LOYD_NO;
        assert_int_equal(values[i], solvable ? (int)loyd_number(result, "value") : -1);
        loyd_result_free(result);
        loyd_board_free(board);
    }
}

/* The first call is too small to repay most trees. */
static void values_are_those_of_single_estimates(void **state) {
    (void)state;
    static const struct {
        Shape shape;
        const char *heuristic, *option, *value;
    } cases[] = {
        {{4, 4}, NULL, "threads", "3"},
        {{4, 4}, "mirror(5-5-5)", "goal", "first"},
        {{4, 4}, "max(walking-distance,linear-conflict,pattern(1-3))", "goal", "snail"},
        {{2, 5}, "disjoint(1-4/5-9)", "threads", "1"},
        {{2, 2}, "max(pattern(1),disjoint(1-3))", "goal", "last"},
        {{6, 3}, "disjoint(1-3/7,8/17)", "goal", "last"},
        {{9, 9}, "misplaced", "goal", "last"},
        {{3, 3}, "tables", "goal", "1 2 3/* * */* * *"},
        {{3, 3}, "manhattan", "metric", "heavy"},
        {{3, 2}, "manhattan", "goal", "1 2 3/4 * *"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        int *tiles = draw_boards(cases[i].shape);
        loyd_solver *solver = solver_with(NULL, cases[i].heuristic);
        set_option(solver, cases[i].option, cases[i].value);
        assert_values(solver, cases[i].shape, tiles, 9);
        assert_values(solver, cases[i].shape, tiles, COUNT);
        loyd_solver_free(solver);
        free(tiles);
    }
}

static void a_table_of_all_tiles_gives_every_distance(void **state) {
    (void)state;
    enum { CELLS = 8, BOARDS = 20160 };
    Board *goal = goal_with_home((Shape){4, 2}, 5);
    ReferenceBfs truth = reference_bfs_of(goal, 1, BOARDS);
    int *tiles = calloc((size_t)BOARDS * CELLS, sizeof *tiles),
        *values = calloc(BOARDS, sizeof *values);
    for (size_t i = 0; i < (size_t)BOARDS * CELLS; i++)
        tiles[i] = (int)(truth.boards[i / CELLS] >> 4 * (i % CELLS) & 15);
    for (int every_move = 0; every_move < 2; every_move++) {
        loyd_solver *solver = solver_with(NULL, every_move ? "pattern(1-7)" : "disjoint(1-7)");
        set_goal_board(solver, goal);
        loyd_result_free(loyd_estimates(solver, 4, 2, tiles, BOARDS, values));
        for (size_t i = 0; i < BOARDS; i++) assert_int_equal(values[i], truth.distances[i]);
        loyd_solver_free(solver);
    }
    free(values);
    free(tiles);
    reference_bfs_free(&truth);
    free(goal);
}

static void the_first_bad_board_is_named(void **state) {
    (void)state;
    int *tiles = draw_boards((Shape){3, 3}), values[COUNT];
    tiles[(size_t)9 * 500] = -5;
    tiles[(size_t)9 * 600] = 1 << 30;
    loyd_solver *solver = solver_with(NULL, "disjoint(1-4/5-8)");
    loyd_result *result = loyd_estimates(solver, 3, 3, tiles, COUNT, values);
    assert_int_equal(loyd_result_status(result), LOYD_BAD_INPUT);
    assert_text(result, "source", "boards[500]");
    loyd_result_free(result);
    loyd_solver_free(solver);
    free(tiles);
}

static bool refuse(void *context, const loyd_result *event) {
    (void)event;
    ++*(int *)context;
    return false;
}

static void the_listener_can_stop_it(void **state) {
    (void)state;
    enum { BOARDS = 1 << 20 };
    int *tiles = calloc((size_t)4 * BOARDS, sizeof *tiles),
        *values = calloc(BOARDS, sizeof *values);
    for (int i = 0; i < 4 * BOARDS; i++) tiles[i] = (i + 1) % 4;
    loyd_solver *solver = solver_with(NULL, NULL);
    set_option(solver, "threads", "1");
    int events = 0;
    loyd_listen(solver, refuse, &events);
    loyd_result *result = loyd_estimates(solver, 2, 2, tiles, BOARDS, values);
    assert_text(result, "reason", "interrupted");
    assert_true(events == 1 && values[BOARDS - 1] == -1);
    loyd_result_free(result);
    loyd_solver_free(solver);
    free(values);
    free(tiles);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(values_are_those_of_single_estimates),
                                       scratch_test(a_table_of_all_tiles_gives_every_distance),
                                       scratch_test(the_first_bad_board_is_named),
                                       scratch_test(the_listener_can_stop_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
