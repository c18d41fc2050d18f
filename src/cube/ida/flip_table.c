#include "cube/ida/flip_table.h"

static EdgeSets act(const PruneTable *prune_table, int action, EdgeSets sets) {
    Cube cube = cube_of_edge_sets(sets);
    if (action < FACE_MOVES) cube = cube_compose(&cube, &prune_table->moves[0][action]);
    const EdgeSymmetry *symmetry =
        &prune_table->edge_symmetries[action < FACE_MOVES ? 0 : action - FACE_MOVES];
    return edge_sets_crossed(edge_sets(&cube, symmetry), symmetry);
}

/* The flips of entry 0, or of the entry with only that bit. An even number are flipped in all. */
static uint32_t flips_of(Flips flips, uint32_t middle, int bit) {
    if (bit < 0) return 0;
    uint32_t slots = counted_slots(flips, middle);
    while (bit--) slots &= slots - 1;
    return (slots & -slots) | (flips == FLIPS_ALL ? 1U << (EDGES - 1) : 0);
}

static uint16_t entry_after(const PruneTable *prune_table, int action, uint32_t middle, int bit) {
    EdgeSets sets =
        act(prune_table, action, (EdgeSets){middle, flips_of(prune_table->flips, middle, bit)});
    return (uint16_t)gather_bits(sets.flipped, counted_slots(prune_table->flips, sets.middle));
}

static void fill_table(const PruneTable *prune_table, int action, uint32_t middle,
                       FlipTable *flip_table) {
    uint16_t origin = flip_table->high[0] = entry_after(prune_table, action, middle, -1);
    flip_table->low[0] = 0;
    for (int bit = 0; bit < prune_table->flip_bits; bit++) {
        uint16_t change = origin ^ entry_after(prune_table, action, middle, bit);
        uint16_t *half = bit < LOW_BITS ? flip_table->low : flip_table->high;
        int known = 1 << (bit < LOW_BITS ? bit : bit - LOW_BITS);
        for (int i = 0; i < known; i++) half[known + i] = half[i] ^ change;
    }
}

void flip_tables_fill(const PruneTable *prune_table, FlipTables *flip_tables) {
    for (int action = 0; action < ACTIONS; action++) {
        int inverse =
            action < FACE_MOVES
                ? move_inverse(action)
                : FACE_MOVES + cube_symmetry_undoing(cube_symmetry_of(action - FACE_MOVES).faces);
        for (int slice = 0; slice < SLICES; slice++) {
            uint32_t after =
                act(prune_table, action, (EdgeSets){prune_table->slice_slots[slice], 0}).middle;
            flip_tables->slices[action][slice] = prune_table->slices[after];
            if (prune_table->flip_bits)
                fill_table(prune_table, inverse, after, &flip_tables->backward[action][slice]);
        }
    }
}
