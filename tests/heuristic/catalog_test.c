#include "support/scratch.h"
#include "tile/heuristic/catalog.h"
#include "tile/heuristic/pdb_lookup.h"
#include "tile/ida/kernel_25.h"

static void assert_partitions(const Heuristic *heuristic) {
    for (int i = 0; i < heuristic->term_count; i++) {
        const Term *term = &heuristic->terms[i];
        int tiles = 0;
        for (int group = 0; group < term->group_count; group++)
            tiles += cells_count(term->groups[group]);
        assert_int_equal(tiles, shape_cells(heuristic->shape) - 1);
        assert_int_equal(term_cells(term),
                         grid_of(heuristic->shape).all ^ cell_set(heuristic->home));
    }
}

static void every_entry_partitions_the_tiles_for_kernel_25(void **state) {
    (void)state;
    int shapes = 0;
    for (int i = 0; i < 11 * 11; i++) {
        Shape shape = {2 + i / 11, 2 + i % 11};
        if (!catalog_covers(shape)) continue;
        shapes++;
        for (int home = 0; home < shape_cells(shape); home++) {
            Heuristic heuristic = catalog_light(shape, home, CATALOG_TILES - 1);
            assert_partitions(&heuristic);
            for (int entry = 0; entry < catalog_size(shape); entry++) {
                heuristic = catalog_entry(shape, home, entry);
                assert_partitions(&heuristic);
                assert_true(kernel_25_suits(&heuristic));
            }
        }
    }
    assert_int_equal(shapes, 19);
}

static void groups_that_are_images_share_a_table(void **state) {
    (void)state;
    Heuristic korf_and_felner = catalog_entry((Shape){5, 5}, 24, 0);
    Pattern patterns[MAX_PATTERNS];
    assert_int_equal(heuristic_patterns(&korf_and_felner, patterns), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_entry_partitions_the_tiles_for_kernel_25),
        cmocka_unit_test(groups_that_are_images_share_a_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
