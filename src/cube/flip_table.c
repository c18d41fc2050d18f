#include "cube/flip_table.h"

static EdgeSets act(const Atlas *atlas, int action, EdgeSets sets) {
    Cube cube = cube_of_edge_sets(sets);
    if (action < TWISTS) cube = cube_compose(&cube, &atlas->twists[0][action]);
    const EdgePose *pose = &atlas->edge_poses[action < TWISTS ? 0 : action - TWISTS];
    return edge_sets_crossed(edge_sets(&cube, pose), pose);
}

/* The flips of entry 0, or of the entry with only that bit. An even number are flipped in all. */
static uint32_t flips_of(Flips flips, uint32_t middle, int bit) {
    if (bit < 0) return 0;
    uint32_t slots = counted_slots(flips, middle);
    while (bit--) slots &= slots - 1;
    return (slots & -slots) | (flips == FLIPS_ALL ? 1U << (EDGES - 1) : 0);
}

static uint16_t entry_after(const Atlas *atlas, int action, uint32_t middle, int bit) {
    EdgeSets sets = act(atlas, action, (EdgeSets){middle, flips_of(atlas->flips, middle, bit)});
    return (uint16_t)gather_bits(sets.flipped, counted_slots(atlas->flips, sets.middle));
}

static void fill_map(const Atlas *atlas, int action, uint32_t middle, FlipMap *map) {
    uint16_t origin = map->high[0] = entry_after(atlas, action, middle, -1);
    map->low[0] = 0;
    for (int bit = 0; bit < atlas->flip_bits; bit++) {
        uint16_t change = origin ^ entry_after(atlas, action, middle, bit);
        uint16_t *half = bit < LOW_BITS ? map->low : map->high;
        int known = 1 << (bit < LOW_BITS ? bit : bit - LOW_BITS);
        for (int i = 0; i < known; i++) half[known + i] = half[i] ^ change;
    }
}

void flip_maps_fill(const Atlas *atlas, FlipMaps *maps) {
    for (int action = 0; action < ACTIONS; action++) {
        int inverse =
            action < TWISTS ? twist_inverse(action) : TWISTS + pose_inverse(action - TWISTS);
        for (int slice = 0; slice < SLICES; slice++) {
            uint32_t after = act(atlas, action, (EdgeSets){atlas->slice_slots[slice], 0}).middle;
            maps->slices[action][slice] = atlas->slices[after];
            if (atlas->flip_bits) fill_map(atlas, inverse, after, &maps->backward[action][slice]);
        }
    }
}
