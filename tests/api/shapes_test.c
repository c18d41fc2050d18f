/* Every shape of up to 16 cells, toward every home of the blank. */
#include <stdlib.h>

#include "support/engine_fixture.h"
#include "support/reference_bfs.h"
#include "support/scratch.h"
#include "tile/ida/kernel_16.h"
#include "tile/solve/default_heuristics.h"

static void each_shape(void (*check)(Shape shape, int home)) {
    for (int width = 2; width <= 8; width++)
        for (int height = 2; width * height <= 16; height++)
            for (int home = 0; home < width * height; home++) check((Shape){width, height}, home);
}

static void check_fast(Shape shape, int home) {
    Heuristic levels[MAX_TABLE_LEVELS];
    int count = default_heuristics(shape, home, levels);
    assert_true(count > 1);
    for (int level = 1; level < count; level++) {
        assert_true(kernel_16_suits(&levels[level]));
        for (int i = 0; i < levels[level].term_count; i++) {
            const Term *term = &levels[level].terms[i];
            int tiles = 0;
            for (int group = 0; group < term->group_count; group++)
                tiles += cells_count(term->groups[group]);
            assert_int_equal(tiles, shape_cells(shape) - 1);
            assert_int_equal(term_cells(term), grid_of(shape).all ^ cell_set(home));
        }
    }
}

static void every_table_level_is_a_partition_for_the_fast_kernel(void **state) {
    (void)state;
    each_shape(check_fast);
}

static int top_patterns(Shape shape, int home, Pattern *patterns) {
    Heuristic levels[MAX_TABLE_LEVELS];
    return heuristic_patterns(&levels[default_heuristics(shape, home, levels) - 1], patterns);
}

static void check_shared(Shape shape, int home) {
    Pattern patterns[MAX_PATTERNS];
    Pattern turned[MAX_PATTERNS];
    int count = top_patterns(shape, home, patterns);
    for (Symmetry symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
        assert_int_equal(top_patterns(symmetry_shape(symmetry, shape),
                                      symmetry_cell(symmetry, shape, home), turned),
                         count);
        for (int i = 0; i < count; i++) assert_true(pattern_equal(&patterns[i], &turned[i]));
    }
}

static void goals_that_are_images_share_their_tables(void **state) {
    (void)state;
    each_shape(check_shared);
}

/* The first tables against no tables. Of each shape, three homes keep the building short. */
static void check_lengths(Shape shape, int home) {
    if (home != 0 && home != 1 && home != shape.width + 1) return;
    Heuristic levels[MAX_TABLE_LEVELS];
    default_heuristics(shape, home, levels);
    Board *goal = goal_with_home(shape, home);
    Fixture plain;
    Fixture tabled;
    fixture_start(&plain, goal, "linear-conflict", 0, false);
    fixture_start_with(&tabled, goal, &levels[1], 6, home == 1);
    uint64_t seed = (uint64_t)home;
    for (int steps = 0; steps < 36; steps += 3) {
        Board *board = wander(goal, steps, &seed);
        assert_int_equal(fixture_solve(&tabled, board), fixture_solve(&plain, board));
        free(board);
    }
    fixture_end(&plain);
    fixture_end(&tabled);
    free(goal);
}

static void tables_give_the_lengths_of_linear_conflict(void **state) {
    (void)state;
    each_shape(check_lengths);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_table_level_is_a_partition_for_the_fast_kernel),
        cmocka_unit_test(goals_that_are_images_share_their_tables),
        scratch_test(tables_give_the_lengths_of_linear_conflict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
