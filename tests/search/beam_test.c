/* Beam search at fixed widths, against breadth-first search and the constructive method. */
#include "tile/large/beam.h"

#include <stdlib.h>

#include "support/reference_bfs.h"
#include "support/scratch.h"
#include "tile/large/row_by_row.h"

typedef struct {
    Metric metric;
    size_t width, most;
    int threads;
} Trial;

/* The length of its solution, which is replayed; 0 if it has none. */
static size_t run(const Board *board, const Board *goal, Trial trial) {
    Position *position = position_new(board, goal);
    Evaluator *evaluator = evaluator_new(goal->shape, goal->blank,
                                         &trained_weights[weight_set_of(goal->shape, goal->blank)]);
    Search search = {.proceed = search_to_the_end};
    Beam *beam = beam_new(evaluator, position, trial.metric, trial.width, trial.most, &search);
    SearchStatus status = SEARCH_STOPPED;
    while (beam_advance(beam, trial.width, trial.threads, &status)) assert_true(beam_size(beam));
    assert_true(beam_trace(beam, &search.moves));
    Board *end = board_copy(board);
    assert_int_equal(moves_play(&search.moves, end), search.moves.count);
    assert_int_equal(board_equal(end, goal), status == SEARCH_FOUND);
    size_t length = status == SEARCH_FOUND ? metric_length(trial.metric, &search.moves) : 0;
    free(end);
    moves_free(&search.moves);
    beam_free(beam);
    evaluator_free(evaluator);
    free(position);
    return length;
}

static void a_beam_that_drops_nothing_is_exact(void **state) {
    (void)state;
    enum { BOARDS = 20160 };
    for (Metric metric = 0; metric < METRICS; metric++) {
        Board *goal = goal_with_home((Shape){4, 2}, metric == METRIC_STM ? 7 : 6);
        ReferenceBfs truth = metric == METRIC_STM ? reference_bfs_of(goal, 1, BOARDS)
                                                  : reference_bfs_of_slides(goal, 99, BOARDS);
        for (size_t i = 1; i < truth.count; i += 997) {
            Board *board = reference_bfs_board(&truth, i);
            size_t distance = truth.distances[i];
            assert_int_equal(run(board, goal, (Trial){metric, BOARDS, distance, 2}), distance);
            if (distance > 1)
                assert_int_equal(run(board, goal, (Trial){metric, BOARDS, distance - 1, 1}), 0);
            free(board);
        }
        reference_bfs_free(&truth);
        free(goal);
    }
}

/* These are long enough for Backtrack to save several levels. */
static void the_trained_weights_guide_it_well(void **state) {
    (void)state;
    static const int homes[] = {35, 21, 33};
    uint64_t seed = 1;
    for (size_t i = 0; i < sizeof homes / sizeof *homes; i++) {
        Board *goal = goal_with_home((Shape){6, 6}, homes[i]);
        Board *board = wander(goal, 20000, &seed);
        Position *position = position_new(board, goal);
        Moves plain = {0};
        assert_true(row_by_row(position, &plain));
        size_t steps = run(board, goal, (Trial){METRIC_STM, 1500, SIZE_MAX, 2});
        size_t slides = run(board, goal, (Trial){METRIC_MTM, 200, SIZE_MAX, 1});
        assert_in_range(steps, position_manhattan(position), 3 * position_manhattan(position) / 2);
        assert_in_range(slides, 1, metric_length(METRIC_MTM, &plain) / 2);
        moves_free(&plain);
        free(position);
        free(board);
        free(goal);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_beam_that_drops_nothing_is_exact),
                                       cmocka_unit_test(the_trained_weights_guide_it_well)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
