/* The pruning tables with flips. Only the smaller is built, but the flip tables that build each are
 * checked. */
#include <stdlib.h>

#include "cube/ida/flip_table.h"
#include "cube/ida/ida.h"
#include "os/random.h"
#include "support/scratch.h"
#include "table/checksum.h"

static Cube moved(Cube cube, Random *random) {
    Cube move = cube_of_move((int)random_below(random, FACE_MOVES));
    return cube_compose(&cube, &move);
}

static uint32_t entry_of(const PruneTable *prune_table, const Cube *cube, uint16_t *slice) {
    EdgeSets sets = edge_sets(cube, &prune_table->edge_symmetries[0]);
    *slice = prune_table->slices[sets.middle];
    return gather_bits(sets.flipped, counted_slots(prune_table->flips, sets.middle));
}

static void flip_tables_agree_with_whole_cubes(void **state) {
    (void)state;
    FlipTables *flip_tables = malloc(sizeof *flip_tables);
    Random random = {1};
    for (int size = 1; size < PRUNE_TABLE_SIZES; size++) {
        PruneTable *prune_table = prune_table_new(size, false);
        flip_tables_fill(prune_table, flip_tables);
        Cube cube = cube_solved();
        for (int i = 0; i < 20000; i++, cube = moved(cube, &random)) {
            int action = i % ACTIONS;
            CubeSymmetry symmetry = cube_symmetry_of(action < FACE_MOVES ? 0 : action - FACE_MOVES);
            Cube after = action < FACE_MOVES ? cube_compose(&cube, &prune_table->moves[0][action])
                                             : conjugate_cube(&symmetry, &cube);
            uint16_t slices[2];
            uint32_t entries[2] = {entry_of(prune_table, &cube, &slices[0]),
                                   entry_of(prune_table, &after, &slices[1])};
            assert_int_equal(flip_tables->slices[action][slices[0]], slices[1]);
            assert_int_equal(
                flip_table_apply(&flip_tables->backward[action][slices[0]], entries[1]),
                entries[0]);
        }
        prune_table_free(prune_table);
    }
    free(flip_tables);
}

static void estimates_never_exceed_a_known_length(void **state) {
    (void)state;
    PruneTable *prune_table = prune_table_new(1, false);
    Monitor monitor;
    monitor_init(&monitor, NULL, NULL);
    Error error;
    assert_true(prune_table_build(prune_table, 2, prune_table_data(prune_table), &monitor, &error));
    assert_int_equal(checksum_of(prune_table->table.data, prune_table->table.bytes, 0),
                     0xfe4007046269d6e2);
    Random random = {2};
    int tight = 0;
    for (int walk = 0; walk < 20000; walk++) {
        Cube cube = cube_solved();
        for (int length = 1; length <= 10; length++) {
            cube = moved(cube, &random);
            assert_true(cube_estimate(prune_table, &cube) <= length);
        }
        tight += cube_estimate(prune_table, &cube) == 10;
    }
    assert_true(tight > 100);
    prune_table_free(prune_table);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(flip_tables_agree_with_whole_cubes),
                                       cmocka_unit_test(estimates_never_exceed_a_known_length)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
