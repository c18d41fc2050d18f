/* Every solvable board gets a solution and a true bound, at any size and under any limit. */
#include <stdlib.h>
#include <string.h>

#include "os/random.h"
#include "support/api_helpers.h"
#include "support/reference_bfs.h"
#include "tile/board/parity.h"
#include "tile/board/position.h"

static void swap(Board *board, int a, int b) {
    Tile tile = board->tiles[a];
    board->tiles[a] = board->tiles[b];
    board->tiles[b] = tile;
    if (board->blank == a || board->blank == b) board->blank = a + b - board->blank;
}

/* One that can reach `goal`, or with that NULL any. */
static Board *shuffled(Shape shape, const Board *goal, Random *random) {
    Board *board = goal_with_home(shape, 0);
    do {
        for (int i = shape_cells(shape) - 1; i; i--)
            swap(board, i, (int)random_below(random, (uint64_t)i + 1));
    } while (goal && !parity_solvable(board, goal));
    return board;
}

static void check_answer(const loyd_result *result, const Board *board, const Board *goal) {
    const char *moves = loyd_text(result, "moves");
    assert_non_null(moves);
    Board *end = board_copy(board);
    int slides = 0;
    for (const char *move = moves; *move; move++) {
        assert_true(board_step(end, (Direction)(strchr("LRDU", *move) - "LRDU")));
        slides += move == moves || move[-1] != *move;
    }
    assert_true(board_equal(end, goal));
    bool in_slides = strcmp(loyd_text(result, "metric"), "mtm") == 0;
    double length = in_slides ? slides : (double)strlen(moves);
    assert_true(loyd_number(result, "length") == length);
    assert_true(loyd_number(result, "lower_bound") <= length);
    assert_number(result, "optimal", loyd_number(result, "lower_bound") == length);
    free(end);
}

static void check_shape(loyd_solver *solver, Shape shape, Random *random) {
    Board *goal = shuffled(shape, NULL, random);
    Board *board = shuffled(shape, goal, random);
    set_goal_board(solver, goal);
    loyd_result *result = ask_board(loyd_solve, solver, board);
    assert_text(result, "status", "solved");
    check_answer(result, board, goal);
    loyd_result_free(result);
    free(board);
    free(goal);
}

static void random_shapes_and_goals_are_solved(void **state) {
    (void)state;
    static const Shape edges[] = {{2, 2}, {2, 30}, {30, 2}, {30, 30}, {3, 6}, {5, 5}, {16, 16}};
    enum { EDGES = sizeof edges / sizeof *edges };
    Random random = {1};
    loyd_solver *solver = solver_with(NULL, NULL);
    for (int i = 0; i < 40; i++) {
        int most = i % 2 ? 29 : 9;
        Shape shape = i < EDGES ? edges[i]
                                : (Shape){2 + (int)random_below(&random, (uint64_t)most),
                                          2 + (int)random_below(&random, (uint64_t)most)};
        bool small = shape_cells(shape) <= 16;
        set_option(solver, "time", small ? NULL : i % 7 == 5 ? "0" : "0.1");
        set_option(solver, "metric", i % 3 == 2 && !small ? "mtm" : "stm");
        set_option(solver, "threads", i % 5 ? "2" : "1");
        check_shape(solver, shape, &random);
    }
    loyd_solver_free(solver);
}

static void the_largest_board_is_solved_in_the_least_memory(void **state) {
    (void)state;
    Random random = {2};
    loyd_solver *solver = solver_with(NULL, NULL);
    set_option(solver, "time", "0.2");
    set_option(solver, "memory", "1M");
    check_shape(solver, (Shape){100, 100}, &random);
    check_shape(solver, (Shape){7, 7}, &random);
    loyd_solver_free(solver);
}

static bool interrupt_once_solved(void *context, const loyd_result *event) {
    (void)context;
    const char *task = loyd_text(event, "task");
    return !task || !strstr(task, "best");
}

static void a_proof_that_is_stopped_still_gives_its_best(void **state) {
    (void)state;
    Random random = {3};
    Board *goal = goal_with_home((Shape){8, 8}, 63);
    Board *board = shuffled(goal->shape, goal, &random);
    for (int timed = 0; timed < 2; timed++) {
        loyd_solver *solver = solver_with(NULL, NULL);
        set_option(solver, "optimal", "true");
        set_option(solver, "time", timed ? "0.05" : NULL);
        if (!timed) loyd_listen(solver, interrupt_once_solved, NULL);
        loyd_result *result = ask_board(loyd_solve, solver, board);
        assert_text(result, "status", "limit");
        assert_text(result, "reason", timed ? "time" : "interrupted");
        check_answer(result, board, goal);
        loyd_result_free(result);
        loyd_solver_free(solver);
    }
    free(board);
    free(goal);
}

/* Plain IDA* is the reference. */
static void shallow_boards_of_any_size_are_proven(void **state) {
    (void)state;
    static const Shape shapes[] = {{5, 5}, {6, 6}, {10, 10}, {2, 30}, {9, 3}, {40, 40}};
    uint64_t seed = 4;
    for (const Shape *shape = shapes; shape < shapes + sizeof shapes / sizeof *shapes; shape++) {
        Board *goal = goal_with_home(*shape, shape_cells(*shape) - 1);
        Board *board = wander(goal, 70, &seed);
        loyd_solver *reference = solver_with("ida", "linear-conflict");
        loyd_solver *solver = solver_with(NULL, NULL);
        set_option(reference, "optimal", "true");
        set_option(solver, "time", "100");
        loyd_result *truth = ask_board(loyd_solve, reference, board);
        loyd_result *result = ask_board(loyd_solve, solver, board);
        check_answer(result, board, goal);
        assert_number(result, "optimal", true);
        assert_number(result, "length", loyd_number(truth, "length"));
        loyd_result_free(truth);
        loyd_result_free(result);
        loyd_solver_free(reference);
        loyd_solver_free(solver);
        free(board);
        free(goal);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(random_shapes_and_goals_are_solved),
        scratch_test(the_largest_board_is_solved_in_the_least_memory),
        scratch_test(a_proof_that_is_stopped_still_gives_its_best),
        scratch_test(shallow_boards_of_any_size_are_proven),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
