#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "tile/board/goal.h"
#include "tile/board/moves.h"

static void expect_goal(StandardGoal goal, Shape shape, const Tile *tiles) {
    Board *board = goal_board(goal, shape);
    assert_memory_equal(board->tiles, tiles, (size_t)shape_cells(shape) * sizeof *tiles);
    assert_int_equal(board->tiles[board->blank], 0);
    free(board);
}

static void standard_goals(void **state) {
    (void)state;
    expect_goal(GOAL_LAST, (Shape){3, 2}, (Tile[]){1, 2, 3, 4, 5, 0});
    expect_goal(GOAL_FIRST, (Shape){3, 2}, (Tile[]){0, 1, 2, 3, 4, 5});
    expect_goal(GOAL_SNAIL, (Shape){2, 3}, (Tile[]){1, 2, 0, 3, 5, 4});
    expect_goal(GOAL_SNAIL, (Shape){3, 3}, (Tile[]){1, 2, 3, 8, 0, 4, 7, 6, 5});
    expect_goal(GOAL_SNAIL, (Shape){4, 3}, (Tile[]){1, 2, 3, 4, 10, 11, 0, 5, 9, 8, 7, 6});
}

static void moves_stop_at_the_edge(void **state) {
    (void)state;
    static const Direction steps[] = {UP, LEFT, LEFT, LEFT, DOWN};
    Moves moves = {0};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
        assert_true(moves_add(&moves, steps[i]));
    Board *board = goal_board(GOAL_LAST, (Shape){3, 2});
    assert_int_equal(moves_play(&moves, board), 3);
    assert_memory_equal(board->tiles, ((Tile[]){0, 1, 2, 4, 5, 3}), 6 * sizeof(Tile));
    assert_int_equal(board->blank, 0);
    moves_free(&moves);
    free(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(standard_goals),
        cmocka_unit_test(moves_stop_at_the_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
