/* The evaluator's steps add up to its values, whatever the weights. */
#include "tile/heuristic/learned/evaluator.h"

#include <stdlib.h>

#include "os/random.h"
#include "support/reference_bfs.h"
#include "support/scratch.h"

static void walk(Shape shape, int home, const Weights *weights, Random *random) {
    Board *goal = goal_with_home(shape, home);
    Board *board = wander(goal, 20 * shape_cells(shape), &random->state);
    Position *position = position_new(board, goal);
    Evaluator *evaluator = evaluator_new(shape, home, weights);
    const Scores *scores = evaluator_prepare(evaluator, (int)random_below(random, PHASES));
    Code codes[MAX_EVALUATED_CELLS];
    evaluator_encode(evaluator, position, codes);
    int value = evaluator_value(evaluator, scores, codes);
    for (int i = 0; i < 300; i++) {
        Direction direction = (Direction)random_below(random, DIRECTIONS);
        int cell = shape_neighbour(shape, position->blank, direction);
        if (cell == NO_CELL) continue;
        value += evaluator_change(evaluator, scores, codes, position->blank, direction);
        position_slide(position, cell);
        evaluator_encode(evaluator, position, codes);
        assert_int_equal(value, evaluator_value(evaluator, scores, codes));
        assert_int_equal(evaluator_manhattan(evaluator, codes), position_manhattan(position));
    }
    evaluator_free(evaluator);
    free(position);
    free(board);
    free(goal);
}

static void a_step_changes_the_value_as_predicted(void **state) {
    (void)state;
    static const Shape shapes[] = {{2, 2}, {3, 2}, {2, 9}, {5, 5}, {7, 4}, {16, 16}, {100, 2}};
    Random random = {1};
    Weights *weights = malloc(sizeof *weights);
    for (int phase = 0; phase < PHASES; phase++)
        for (int i = 0; i < FEATURES; i++)
            weights->of[phase][i] = (int16_t)((int)random_below(&random, 2001) - 1000);
    for (const Shape *shape = shapes; shape < shapes + sizeof shapes / sizeof *shapes; shape++) {
        walk(*shape, shape_cells(*shape) - 1, weights, &random);
        walk(*shape, shape->height / 2 * shape->width + shape->width / 2, weights, &random);
    }
    free(weights);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_step_changes_the_value_as_predicted)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
