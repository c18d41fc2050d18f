/* Holds every heuristic against exact distances, on every board of a small shape. */
#ifndef LOYD_TESTS_ADMISSIBLE_H
#define LOYD_TESTS_ADMISSIBLE_H

#include "support/engine_fixture.h"
#include "support/reference_bfs.h"
#include "support/scratch.h"

enum { MOST_BOARDS = 181440 };

typedef struct {
    int value;
    int parts[MAX_PARTS];
} Estimate;

static inline void check_step(const Estimator *estimator, Position *position, int cell,
                              const Estimate *before) {
    Estimate stepped;
    Estimate afresh;
    int blank = position->blank;
    stepped.value = estimator_step(estimator, position, cell, before->parts, stepped.parts);
    position_slide(position, cell);
    afresh.value = estimator_start(estimator, position, afresh.parts);
    position_slide(position, blank);
    assert_int_equal(stepped.value, afresh.value);
    assert_memory_equal(stepped.parts, afresh.parts, (size_t)estimator->part_count * sizeof(int));
}

/* Returns the estimate, having checked the step in `direction` if there is one. */
static inline int check_board(const Fixture *fixture, const Board *board, Direction direction) {
    const Estimator *estimator = &fixture->engine->estimator;
    Position *position = position_new(board, fixture->goal);
    Estimate estimate;
    estimate.value = estimator_start(estimator, position, estimate.parts);
    int cell = shape_neighbour(board->shape, board->blank, direction);
    if (cell != NO_CELL) check_step(estimator, position, cell, &estimate);
    free(position);
    return estimate.value;
}

/* Returns the sum of the estimates. */
static inline long check_heuristic(const ReferenceBfs *truth, const Board *goal,
                                   const char *heuristic) {
    Fixture fixture;
    fixture_start(&fixture, goal, heuristic, 0, false);
    long sum = 0;
    for (size_t i = 0; i < truth->count; i++) {
        Board *board = reference_bfs_board(truth, i);
        int value = check_board(&fixture, board, (Direction)(i % DIRECTIONS));
        if (value < 0 || value > truth->distances[i])
            fail_msg("%s gives %d at distance %d", heuristic, value, truth->distances[i]);
        sum += value;
        free(board);
    }
    fixture_end(&fixture);
    return sum;
}

/* Admissible is easy for a heuristic that says little, so each must also beat a weaker one. */
static inline void check_goal(Shape shape, int home) {
    Board *goal = goal_with_home(shape, home);
    ReferenceBfs truth = reference_bfs_of(goal, 1, MOST_BOARDS);
    long none = check_heuristic(&truth, goal, "none");
    long misplaced = check_heuristic(&truth, goal, "misplaced");
    long manhattan = check_heuristic(&truth, goal, "manhattan");
    long conflict = check_heuristic(&truth, goal, "linear-conflict");
    long walking = check_heuristic(&truth, goal, "walking-distance");
    assert_true(none == 0 && none < misplaced && misplaced < manhattan);
    assert_true(manhattan < conflict && manhattan < walking);

    long partial = check_heuristic(&truth, goal, "disjoint(2,7/4)");
    long whole = check_heuristic(&truth, goal, "disjoint(1,3/2,5,7/4,6)");
    long pattern = check_heuristic(&truth, goal, "pattern(2,7)");
    assert_true(none < partial && partial < whole);
    assert_true(check_heuristic(&truth, goal, "disjoint(2,7)") < pattern);
    assert_true(check_heuristic(&truth, goal,
                                "max(pattern(2,7),walking-distance,linear-conflict)") > walking);
    if (symmetry_diagonal(shape, home) != NO_SYMMETRY)
        assert_true(check_heuristic(&truth, goal, "mirror(disjoint(2,7/4))") > partial);
    reference_bfs_free(&truth);
    free(goal);
}

#endif
