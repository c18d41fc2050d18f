/* The constructive method, by playing its solutions. */
#include "tile/large/row_by_row.h"

#include "solve_helpers.h"
#include "tile/board/goal.h"

static void solve(const Position *start, Moves *moves) {
    assert_true(row_by_row(start, moves));
}

static void it_solves_every_tiny_position(void **state) {
    (void)state;
    check_every_position(solve, (Shape){2, 2});
    check_every_position(solve, (Shape){3, 2});
    check_every_position(solve, (Shape){2, 3});
}

static void it_solves_any_shape_and_home(void **state) {
    (void)state;
    Random random = {1};
    check_random_shapes(solve, 3000, 6, &random);
    check_random_shapes(solve, 200, 30, &random);
    const Shape extremes[] = {{2, 30}, {30, 2}, {30, 30}, {2, 100}, {100, 3}, {100, 100}};
    for (size_t i = 0; i < sizeof extremes / sizeof *extremes; i++)
        check_shape(solve, extremes[i], &random);
}

static void its_length_grows_with_the_distance(void **state) {
    (void)state;
    Board *goal = goal_board(GOAL_LAST, (Shape){100, 100});
    assert_int_equal(check_solves(solve, board_copy(goal), goal), 0);
    uint64_t seed = 1;
    assert_in_range(check_solves(solve, wander(goal, 10, &seed), goal), 1, 100);
    Board *board = shuffled(goal, &(Random){2});
    size_t least = manhattan(board, goal);
    assert_in_range(check_solves(solve, board, goal), least, 5 * least);
    free(goal);
}

static void it_leaves_earlier_steps_alone(void **state) {
    (void)state;
    Board *goal = goal_board(GOAL_LAST, (Shape){4, 4});
    Position *start = position_new(goal, goal);
    position_slide(start, 14);
    Moves moves = {0};
    assert_true(moves_add(&moves, LEFT));
    solve(start, &moves);
    assert_int_equal(moves.count, 2);
    assert_memory_equal(moves.steps, ((uint8_t[]){LEFT, RIGHT}), 2);
    moves_free(&moves);
    free(start);
    free(goal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_solves_every_tiny_position),
        cmocka_unit_test(it_solves_any_shape_and_home),
        cmocka_unit_test(its_length_grows_with_the_distance),
        cmocka_unit_test(it_leaves_earlier_steps_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
