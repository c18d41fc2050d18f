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
    uint8_t *encoded = malloc(encoding_bytes(shape));
    evaluator_encode(evaluator, position, encoded);
    int value = evaluator_value(evaluator, scores, encoded);
    for (int i = 0; i < 300; i++) {
        Direction direction = (Direction)random_below(random, DIRECTIONS);
        int cell = shape_neighbour(shape, position->blank, direction);
        if (cell == NO_CELL) continue;
        value += evaluator_change(evaluator, scores, encoded, position->blank, direction);
        position_slide(position, cell);
        evaluator_encode(evaluator, position, encoded);
        assert_int_equal(value, evaluator_value(evaluator, scores, encoded));
        assert_int_equal(evaluator_manhattan(evaluator, encoded), position_manhattan(position));
    }
    free(encoded);
    evaluator_free(evaluator);
    free(position);
    free(board);
    free(goal);
}

static void a_step_changes_the_value_as_predicted(void **state) {
    (void)state;
    static const Shape shapes[] = {{2, 2}, {3, 2},   {2, 9},   {5, 5},
                                   {7, 4}, {16, 16}, {100, 2}, {2, 100}};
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

static void every_kind_of_block_has_a_weight(void **state) {
    (void)state;
    uint16_t kinds[BLOCKS];
    number_block_kinds(kinds);
    int last = 0;
    for (int block = 0; block < BLOCKS; block++)
        if (kinds[block] > last) last = kinds[block];
    assert_int_equal(last, BLOCK_KINDS - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_step_changes_the_value_as_predicted),
                                       cmocka_unit_test(every_kind_of_block_has_a_weight)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
