/* Every heuristic on every board of 4x2, and on some larger. */
#include "heuristic/admissible.h"

enum { WALK_STEPS = 2000 };

static void on_4x2_and_2x4(void **state) {
    (void)state;
    check_goal((Shape){4, 2}, 7);
    check_goal((Shape){4, 2}, 1);
    check_goal((Shape){2, 4}, 0);
}

static void a_pattern_of_all_tiles_is_exact(void **state) {
    (void)state;
    Board *goal = goal_with_home((Shape){4, 2}, 7);
    ReferenceBfs truth = reference_bfs_of(goal, 1, MOST_BOARDS);
    long distances = 0;
    for (size_t i = 0; i < truth.count; i++) distances += truth.distances[i];
    assert_int_equal(check_heuristic(&truth, goal, "pattern(1-7)"), distances);
    assert_int_equal(check_heuristic(&truth, goal, "disjoint(1-7)"), distances);
    reference_bfs_free(&truth);
    free(goal);
}

/* The columns of 5x3 have too many states for links, and its rows have not. */
static void walking_lookups_without_links_step_as_they_start(void **state) {
    (void)state;
    Board *goal = goal_with_home((Shape){5, 3}, 1);
    Fixture fixture;
    fixture_start(&fixture, goal, "walking-distance", 0, false);
    assert_null(fixture.engine->estimator.walking_lookups[BY_COLUMNS].walking->links);
    uint64_t seed = 1;
    for (int steps = 0; steps < WALK_STEPS; steps++) {
        Board *board = wander(goal, steps, &seed);
        assert_true(check_board(&fixture, board, (Direction)(steps % DIRECTIONS)) <= steps);
        free(board);
    }
    fixture_end(&fixture);
    free(goal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(on_4x2_and_2x4),
        scratch_test(a_pattern_of_all_tiles_is_exact),
        scratch_test(walking_lookups_without_links_step_as_they_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
