/* Every position but the goal has a move that lowers the potential. */
#include "tile/large/potential.h"

#include "search/solve_helpers.h"

static void descend(const Position *start, Metric metric, Moves *moves) {
    Position *position = position_copy(start);
    for (uint64_t potential = potential_of(position); !position_solved(position);) {
        assert_true(potential_descend(position, metric, moves));
        uint64_t lower = potential_of(position);
        assert_true(lower < potential);
        potential = lower;
    }
    free(position);
}

static void by_steps(const Position *start, Moves *moves) {
    descend(start, METRIC_STM, moves);
}

static void by_slides(const Position *start, Moves *moves) {
    descend(start, METRIC_MTM, moves);
}

static void check_every_step(Shape shape, int home) {
    Board *goal = goal_with_home(shape, home);
    ReferenceBfs truth = reference_bfs_of(goal, 1, 181440);
    for (size_t i = 1; i < truth.count; i++) {
        Board *board = reference_bfs_board(&truth, i);
        Position *position = position_new(board, goal);
        Moves moves = {0};
        uint64_t before = potential_of(position);
        assert_true(potential_descend(position, METRIC_STM, &moves));
        assert_true(potential_of(position) < before);
        moves_free(&moves);
        free(position);
        free(board);
    }
    reference_bfs_free(&truth);
    free(goal);
}

static void no_small_position_is_a_local_minimum(void **state) {
    (void)state;
    static const Shape shapes[] = {{2, 2}, {3, 2}, {2, 3}};
    for (const Shape *shape = shapes; shape < shapes + sizeof shapes / sizeof *shapes; shape++)
        for (int home = 0; home < shape_cells(*shape); home++) check_every_step(*shape, home);
    check_every_step((Shape){4, 2}, 1);
    check_every_step((Shape){2, 4}, 7);
    check_every_step((Shape){3, 3}, 4);
}

static void descents_solve_any_shape_and_goal(void **state) {
    (void)state;
    Random random = {1};
    check_random_shapes(by_steps, 60, 7, &random);
    check_random_shapes(by_slides, 15, 7, &random);
    check_shape(by_steps, (Shape){2, 40}, &random);
    check_shape(by_steps, (Shape){12, 12}, &random);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_small_position_is_a_local_minimum),
        cmocka_unit_test(descents_solve_any_shape_and_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
