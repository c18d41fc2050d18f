/* Every heuristic against exact distances, on every board of 3x3 and 4x2. */
#include "support/rig.h"
#include "support/scratch.h"
#include "support/truth.h"

enum { MOST_BOARDS = 181440, WALK_STEPS = 2000 };

typedef struct {
    int value;
    int parts[MAX_PARTS];
} Estimate;

static void check_step(const Estimator *estimator, Position *position, int cell,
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
static int check_board(const Rig *rig, const Board *board, Direction direction) {
    const Estimator *estimator = &rig->engine->estimator;
    Position *position = position_new(board, rig->goal);
    Estimate estimate;
    estimate.value = estimator_start(estimator, position, estimate.parts);
    int cell = shape_neighbour(board->shape, board->blank, direction);
    if (cell != NO_CELL) check_step(estimator, position, cell, &estimate);
    free(position);
    return estimate.value;
}

/* Returns the sum of the estimates. */
static long check_heuristic(const Truth *truth, const Board *goal, const char *heuristic) {
    Rig rig;
    rig_start(&rig, goal, heuristic, 0, false);
    long sum = 0;
    for (size_t i = 0; i < truth->count; i++) {
        Board *board = truth_board(truth, i);
        int value = check_board(&rig, board, (Direction)(i % DIRECTIONS));
        if (value < 0 || value > truth->distances[i])
            fail_msg("%s gives %d at distance %d", heuristic, value, truth->distances[i]);
        sum += value;
        free(board);
    }
    rig_end(&rig);
    return sum;
}

/* Admissible is easy for a heuristic that says little, so each must also beat a weaker one. */
static void check_goal(Shape shape, int home) {
    Board *goal = goal_with_home(shape, home);
    Truth truth = truth_of(goal, 1, MOST_BOARDS);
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
    truth_free(&truth);
    free(goal);
}

static void on_3x3_with_the_blank_in_a_corner(void **state) {
    (void)state;
    check_goal((Shape){3, 3}, 8);
}

static void on_3x3_with_the_blank_on_an_edge(void **state) {
    (void)state;
    check_goal((Shape){3, 3}, 1);
}

static void on_3x3_with_the_blank_in_the_centre(void **state) {
    (void)state;
    check_goal((Shape){3, 3}, 4);
}

static void on_4x2_and_2x4(void **state) {
    (void)state;
    check_goal((Shape){4, 2}, 7);
    check_goal((Shape){4, 2}, 1);
    check_goal((Shape){2, 4}, 0);
}

static void a_pattern_of_all_tiles_is_exact(void **state) {
    (void)state;
    Board *goal = goal_with_home((Shape){4, 2}, 7);
    Truth truth = truth_of(goal, 1, MOST_BOARDS);
    long distances = 0;
    for (size_t i = 0; i < truth.count; i++) distances += truth.distances[i];
    assert_int_equal(check_heuristic(&truth, goal, "pattern(1-7)"), distances);
    assert_int_equal(check_heuristic(&truth, goal, "disjoint(1-7)"), distances);
    truth_free(&truth);
    free(goal);
}

/* The columns of 5x3 have too many censuses for links, and its rows have not. */
static void walkers_without_links_step_as_they_start(void **state) {
    (void)state;
    Board *goal = goal_with_home((Shape){5, 3}, 1);
    Rig rig;
    rig_start(&rig, goal, "walking-distance", 0, false);
    assert_null(rig.engine->estimator.walkers[BY_COLUMNS].walking->links);
    uint64_t seed = 1;
    for (int steps = 0; steps < WALK_STEPS; steps++) {
        Board *board = wander(goal, steps, &seed);
        assert_true(check_board(&rig, board, (Direction)(steps % DIRECTIONS)) <= steps);
        free(board);
    }
    rig_end(&rig);
    free(goal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(on_3x3_with_the_blank_in_a_corner),
        scratch_test(on_3x3_with_the_blank_on_an_edge),
        scratch_test(on_3x3_with_the_blank_in_the_centre),
        scratch_test(on_4x2_and_2x4),
        scratch_test(a_pattern_of_all_tiles_is_exact),
        scratch_test(walkers_without_links_step_as_they_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
