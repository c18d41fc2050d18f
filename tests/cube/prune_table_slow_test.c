/* The atlases with flips. Only the smaller is built, but the maps that build each are checked. */
#include <stdlib.h>

#include "cube/flip_table.h"
#include "cube/ida.h"
#include "os/random.h"
#include "store/checksum.h"
#include "support/scratch.h"

static Cube twisted(Cube cube, Random *random) {
    Cube turn = cube_of_twist((int)random_below(random, TWISTS));
    return cube_compose(&cube, &turn);
}

static uint32_t entry_of(const Atlas *atlas, const Cube *cube, uint16_t *slice) {
    EdgeSets sets = edge_sets(cube, &atlas->edge_poses[0]);
    *slice = atlas->slices[sets.middle];
    return gather_bits(sets.flipped, counted_slots(atlas->flips, sets.middle));
}

static void flip_maps_agree_with_whole_cubes(void **state) {
    (void)state;
    FlipMaps *maps = malloc(sizeof *maps);
    Random random = {1};
    for (int tier = 1; tier < ATLAS_TIERS; tier++) {
        Atlas *atlas = atlas_new(tier, false);
        flip_maps_fill(atlas, maps);
        Cube cube = cube_solved();
        for (int i = 0; i < 20000; i++, cube = twisted(cube, &random)) {
            int action = i % ACTIONS;
            Pose pose = pose_of(action < TWISTS ? 0 : action - TWISTS);
            Cube after = action < TWISTS ? cube_compose(&cube, &atlas->twists[0][action])
                                         : pose_cube(&pose, &cube);
            uint16_t slices[2];
            uint32_t entries[2] = {entry_of(atlas, &cube, &slices[0]),
                                   entry_of(atlas, &after, &slices[1])};
            assert_int_equal(maps->slices[action][slices[0]], slices[1]);
            assert_int_equal(flip_map_apply(&maps->backward[action][slices[0]], entries[1]),
                             entries[0]);
        }
        atlas_free(atlas);
    }
    free(maps);
}

static void estimates_never_pass_a_known_way(void **state) {
    (void)state;
    Atlas *atlas = atlas_new(1, false);
    Watch watch;
    watch_init(&watch, NULL, NULL);
    Error error;
    assert_true(atlas_build(atlas, 2, atlas_table(atlas), &watch, &error));
    assert_int_equal(checksum_of(atlas->table.data, atlas->table.bytes, 0), 0xfe4007046269d6e2);
    Random random = {2};
    int tight = 0;
    for (int walk = 0; walk < 20000; walk++) {
        Cube cube = cube_solved();
        for (int length = 1; length <= 10; length++) {
            cube = twisted(cube, &random);
            assert_true(cube_estimate(atlas, &cube) <= length);
        }
        tight += cube_estimate(atlas, &cube) == 10;
    }
    assert_true(tight > 100);
    atlas_free(atlas);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(flip_maps_agree_with_whole_cubes),
                                       cmocka_unit_test(estimates_never_pass_a_known_way)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
