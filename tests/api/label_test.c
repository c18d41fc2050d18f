/* loyd_label against breadth-first search. */
#include <stdlib.h>

#include "support/api_helpers.h"
#include "support/exact_distances.h"
#include "support/reference_bfs.h"

enum { COUNT = 600, MOST_CELLS = 9 };

static const Direction ORDER[] = {UP, DOWN, LEFT, RIGHT};

typedef struct {
    int tiles[COUNT * MOST_CELLS], distances[COUNT];
    bool best[COUNT][DIRECTIONS], solvable[COUNT];
    Board *boards[COUNT];
} Labels;

/* The first is the goal, and every fifth is unsolvable. */
static void draw_boards(Labels *labels, const Board *goal) {
    int cells = shape_cells(goal->shape);
    uint64_t seed = 1;
    for (int i = 0; i < COUNT; i++) {
        Board *board = labels->boards[i] = wander(goal, i, &seed);
        if (i % 5 == 4) {
            Tile *pair = &board->tiles[board->blank < 2 ? 2 : 0], first = pair[0];
            pair[0] = pair[1];
            pair[1] = first;
        }
        for (int cell = 0; cell < cells; cell++)
            labels->tiles[i * cells + cell] = board->tiles[cell];
    }
}

static bool is_best(const ExactDistances *exact, const Board *start, Direction direction) {
    int distance = exact_distance_of(exact, start);
    Board *board = board_copy(start);
    bool best = false;
    for (bool going = distance > 0; going && board_step(board, direction);) {
        best |= exact_distance_of(exact, board) == distance - 1;
        going = exact->metric == METRIC_MTM;
    }
    free(board);
    return best;
}

static void assert_labels(Shape shape, int home, Metric metric, const char *option,
                          const char *value) {
    ExactDistances exact = exact_distances_of(goal_with_home(shape, home), metric);
    Labels *labels = calloc(1, sizeof *labels);
    draw_boards(labels, exact.goal);
    loyd_solver *solver = solver_with(NULL, NULL);
    set_goal_board(solver, exact.goal);
    set_option(solver, "metric", metric_name(metric));
    set_option(solver, option, value);
    loyd_result *result = loyd_label(solver, shape.width, shape.height, labels->tiles, COUNT,
                                     labels->distances, labels->best[0], labels->solvable);
    assert_text(result, "status", "solved");
    for (int i = 0; i < COUNT; i++) {
        assert_int_equal(labels->distances[i], exact_distance_of(&exact, labels->boards[i]));
        assert_int_equal(labels->solvable[i], i % 5 != 4);
        for (int move = 0; move < DIRECTIONS; move++)
            assert_int_equal(labels->best[i][move],
                             is_best(&exact, labels->boards[i], ORDER[move]));
        free(labels->boards[i]);
    }
    loyd_result_free(result);
    loyd_solver_free(solver);
    free(labels);
    exact_distances_free(&exact);
}

static void every_best_move_is_found(void **state) {
    (void)state;
    assert_labels((Shape){3, 3}, 4, METRIC_STM, "memory", "32M"); /* for several rounds */
    assert_labels((Shape){2, 4}, 7, METRIC_STM, "notation", "tile");
    assert_labels((Shape){2, 2}, 0, METRIC_STM, "method", "branch-and-bound");
    assert_labels((Shape){4, 2}, 1, METRIC_MTM, "threads", "3");
}

static void a_bad_board_is_named_before_any_search(void **state) {
    (void)state;
    loyd_solver *solver = solver_with(NULL, NULL);
    int distances[2] = {7, 7};
    bool best[2 * DIRECTIONS], solvable[2];
    loyd_result *result =
        loyd_label(solver, 2, 2, (int[]){1, 2, 0, 3, 1, 1, 3, 0}, 2, distances, best, solvable);
    assert_int_equal(loyd_result_status(result), LOYD_BAD_INPUT);
    assert_text(result, "source", "boards[1]");
    assert_true(distances[0] == -1 && distances[1] == -1);
    loyd_result_free(result);
    loyd_solver_free(solver);
}

/* Under a limit that some of its searches meet and others miss. */
static void a_label_is_whole_or_missing(void **state) {
    (void)state;
    enum { BOARDS = 40, CELLS = 16 };
    int tiles[BOARDS][CELLS], distances[2][BOARDS], missing = 0;
    bool best[2][BOARDS][DIRECTIONS], solvable[BOARDS], none[DIRECTIONS] = {0};
    Board *goal = goal_with_home((Shape){4, 4}, CELLS - 1);
    uint64_t seed = 2;
    for (int i = 0; i < BOARDS; i++) {
        Board *board = wander(goal, 4 * i, &seed);
        for (int cell = 0; cell < CELLS; cell++) tiles[i][cell] = board->tiles[cell];
        free(board);
    }
    loyd_solver *solver = solver_with(NULL, "5-5-5");
    for (int limited = 0; limited < 2; limited++) {
        if (limited) set_option(solver, "time", "0");
        loyd_result *result = loyd_label(solver, 4, 4, tiles[0], BOARDS, distances[limited],
                                         best[limited][0], solvable);
        assert_text(result, limited ? "reason" : "status", limited ? "time" : "solved");
        loyd_result_free(result);
    }
    for (int i = 0; i < BOARDS; i++) {
        bool has = distances[1][i] >= 0;
        missing += !has;
        assert_true(solvable[i] && (!has || distances[1][i] == distances[0][i]));
        assert_memory_equal(best[1][i], has ? best[0][i] : none, sizeof none);
    }
    assert_in_range(missing, 1, BOARDS - 2);
    loyd_solver_free(solver);
    free(goal);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(every_best_move_is_found),
                                       scratch_test(a_bad_board_is_named_before_any_search),
                                       scratch_test(a_label_is_whole_or_missing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
