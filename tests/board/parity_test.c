#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "tile/board/goal.h"
#include "tile/board/parity.h"

enum { MOST_CELLS = 9, MOST_BOARDS = 362880 };

static int factorial(int n) {
    return n > 1 ? n * factorial(n - 1) : 1;
}

static int rank_of(const Board *board) {
    int cells = shape_cells(board->shape);
    int rank = 0;
    for (int i = 0; i < cells; i++) {
        rank *= cells - i;
        for (int j = i + 1; j < cells; j++) rank += board->tiles[j] < board->tiles[i];
    }
    return rank;
}

static Board *board_of(Shape shape, int rank) {
    Tile tiles[MOST_CELLS] = {0};
    int cells = shape_cells(shape);
    for (int i = cells - 1; i >= 0; i--) {
        tiles[i] = (Tile)(rank % (cells - i));
        rank /= cells - i;
        for (int j = i + 1; j < cells; j++) {
            if (tiles[j] >= tiles[i]) tiles[j]++;
        }
    }
    return board_new(shape, tiles);
}

/* Breadth-first; returns how many boards it reached. */
static int mark_reachable(const Board *goal, bool *reached) {
    static int queue[MOST_BOARDS];
    int count = 0;
    queue[count++] = rank_of(goal);
    reached[queue[0]] = true;
    for (int next = 0; next < count; next++) {
        Board *board = board_of(goal->shape, queue[next]);
        for (Direction direction = 0; direction < DIRECTIONS; direction++) {
            if (!board_step(board, direction)) continue;
            int rank = rank_of(board);
            if (!reached[rank]) queue[count++] = rank;
            reached[rank] = true;
            board_step(board, opposite(direction));
        }
        free(board);
    }
    return count;
}

static bool lecture_rule(const Board *board, const Board *goal) {
    int width = board->shape.width;
    int rows = width % 2 ? 0 : board->blank / width + goal->blank / width;
    return (parity_inversions(board, goal, NULL) + rows) % 2 == 0;
}

static void compare_with_search(Board *goal) {
    static bool reached[MOST_BOARDS];
    memset(reached, 0, sizeof reached);
    int boards = factorial(shape_cells(goal->shape));
    assert_int_equal(mark_reachable(goal, reached), boards / 2);
    for (int rank = 0; rank < boards; rank++) {
        Board *board = board_of(goal->shape, rank);
        assert_int_equal(parity_solvable(board, goal), reached[rank]);
        assert_int_equal(lecture_rule(board, goal), reached[rank]);
        free(board);
    }
    free(goal);
}

static void parity_is_reachability(void **state) {
    (void)state;
    static const Shape shapes[] = {{2, 2}, {3, 2}, {2, 3}, {4, 2}, {2, 4}};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        for (StandardGoal goal = 0; goal < STANDARD_GOALS; goal++)
            compare_with_search(goal_board(goal, shapes[i]));
        compare_with_search(board_of(shapes[i], factorial(shape_cells(shapes[i])) * 5 / 7));
    }
    compare_with_search(goal_board(GOAL_SNAIL, (Shape){3, 3}));
}

static void the_largest_board_reversed_has_every_inversion(void **state) {
    (void)state;
    static Tile tiles[MAX_CELLS];
    static uint16_t per_tile[MAX_CELLS];
    for (int cell = 0; cell < MAX_CELLS; cell++) tiles[cell] = (Tile)(MAX_CELLS - 1 - cell);
    Board *board = board_new((Shape){MAX_SIDE, MAX_SIDE}, tiles);
    Board *goal = goal_board(GOAL_LAST, board->shape);
    assert_int_equal(parity_inversions(board, goal, per_tile), 9999 * 9998 / 2);
    for (int i = 0; i < MAX_CELLS - 1; i++) assert_int_equal(per_tile[i], 9998 - i);
    assert_false(parity_solvable(board, goal));
    free(board);
    free(goal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(parity_is_reachability),
        cmocka_unit_test(the_largest_board_reversed_has_every_inversion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
