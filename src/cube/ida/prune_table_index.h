/* What a pruning table holds, and where each entry lies. docs/table-format.md has the same in full.
 *
 * The table holds distances to the cubes that have no corner twisted, the U corners in the U layer,
 * the middle layer's edges in that layer, and some edges unflipped. Those form a group with U and D
 * in it, and the 16 upright symmetries keep it.
 *
 * A cube is first conjugated by the symmetry that gives its corners their least number: their
 * class. With the slots of the middle edges that makes its row, and its flips pick an entry there.
 * An entry has two bits, for the distance's excess over the size's base. Beside the entries, a byte
 * for each row has its minimum, which is its distance without flips. */
#ifndef LOYD_CUBE_IDA_PRUNE_TABLE_INDEX_H
#define LOYD_CUBE_IDA_PRUNE_TABLE_INDEX_H

#include "cube/model/symmetry.h"
#include "table/little_endian.h"
#include "table/table.h"

enum {
    TWIST_CODES = 2187,
    LAYER_CODES = 70,
    TWIST_CLASSES = 168,
    CORNER_CLASSES = 9930,
    SLICES = 495,
    PRUNE_TABLE_ROWS = CORNER_CLASSES * SLICES,
    ROW_MIN_BYTES = (PRUNE_TABLE_ROWS + 4095) / 4096 * 4096, /* the entries follow */

    EDGE_SLOTS = (1 << EDGES) - 1, /* sets of slots are bit masks */
    MIDDLE_SLOTS = 0xf00,
    MIDDLE_PIECE_BIT = 3,
    LOWER_PIECE_BIT = 2,
};

/* Whose flips the entries tell apart. */
typedef enum { FLIPS_NONE, FLIPS_MIDDLE, FLIPS_OUTER, FLIPS_ALL } Flips;

/* An upright symmetry, as it acts on the edges. */
typedef struct {
    uint8_t slots[CUBE_LANES]; /* the one that goes to each */
    uint32_t crossing;         /* EDGE_SLOTS if it flips the edges that are out of their layers */
    uint8_t padding[12];
} EdgeSymmetry;

typedef struct PruneTable {
    /* Corners find their class in two steps, twists first, as one table would not stay in the
     * cache. Each entry is a place in the next table, times UPRIGHT_SYMMETRIES, plus the symmetry
     * that leads there. */
    uint32_t twist_classes[TWIST_CODES];
    uint32_t classes[TWIST_CLASSES * LAYER_CODES]; /* the place is the class's first row */
    uint8_t layers[UPRIGHT_SYMMETRIES]
                  [1 << CORNERS]; /* the D corners' slots as a code, by symmetry */
    uint8_t symmetry_after[UPRIGHT_SYMMETRIES][UPRIGHT_SYMMETRIES];
    uint16_t slices[EDGE_SLOTS + 1];
    EdgeSymmetry edge_symmetries[UPRIGHT_SYMMETRIES];
    Cube moves[AXES][FACE_MOVES];         /* each in that axis's symmetry */
    Cube inverse_moves[AXES][FACE_MOVES]; /* and its inverse */
    CubeSymmetry axis_symmetries[AXES];

    Flips flips;
    int flip_bits;
    int base; /* an entry of 0 means this distance at most, and 3 means three more at least */
    bool vector;
    Table table;

    /* For building: */
    uint32_t class_codes[CORNER_CLASSES];
    uint16_t slice_slots[SLICES];
    uint8_t layer_slots[LAYER_CODES];
} PruneTable;

/* Fills the zeroed tables that lead from a cube to its entry. */
void prune_table_index_init(PruneTable *prune_table);

typedef struct {
    uint32_t middle, flipped; /* sets of slots */
} EdgeSets;

/* `corners` is the eight bytes, the first lowest. The first seven twists, in base 3. */
static inline uint32_t twist_code(uint64_t corners) {
    uint64_t twists = corners >> ORIENTATION_SHIFT & 0x0003030303030303;
    twists = (twists + 3 * (twists >> 8)) & 0x00ff00ff00ff00ff;
    return (uint32_t)(twists * 0x00010009005102d9 >> 48);
}

static inline uint32_t lower_slots(uint64_t corners) {
    return (uint32_t)((corners >> LOWER_PIECE_BIT & 0x0101010101010101) * 0x0102040810204080 >> 56);
}

typedef struct {
    uint32_t first; /* row */
    uint32_t symmetry;
} CornerClass;

static inline CornerClass corner_class(const PruneTable *prune_table, uint64_t corners) {
    uint32_t by_twist = prune_table->twist_classes[twist_code(corners)];
    uint32_t by_corners =
        prune_table
            ->classes[by_twist / UPRIGHT_SYMMETRIES +
                      prune_table->layers[by_twist % UPRIGHT_SYMMETRIES][lower_slots(corners)]];
    return (CornerClass){by_corners / UPRIGHT_SYMMETRIES,
                         prune_table->symmetry_after[by_twist % UPRIGHT_SYMMETRIES]
                                                    [by_corners % UPRIGHT_SYMMETRIES]};
}

static inline EdgeSets edge_sets_crossed(EdgeSets sets, const EdgeSymmetry *symmetry) {
    return (EdgeSets){sets.middle,
                      sets.flipped ^ ((sets.middle ^ MIDDLE_SLOTS) & symmetry->crossing)};
}

/* The slots whose flips number an entry. With all edges, the last follows from the rest. */
static inline uint32_t counted_slots(Flips flips, uint32_t middle) {
    return flips == FLIPS_MIDDLE  ? middle
           : flips == FLIPS_OUTER ? middle ^ EDGE_SLOTS
           : flips == FLIPS_ALL   ? EDGE_SLOTS >> 1
                                  : 0;
}

/* The bits of `set` in `slots`, closed up. */
static inline uint32_t gather_bits(uint32_t set, uint32_t slots) {
    uint32_t gathered = 0;
    for (uint32_t bit = 1; slots; slots &= slots - 1, bit <<= 1)
        gathered |= set & slots & -slots ? bit : 0;
    return gathered;
}

/* An entry's two bits. With 0, or in the size that has no entries, the row's minimum is the bound.
 */
static inline int entry_excess(const uint8_t *entry_bytes, int flip_bits, size_t entry) {
    return flip_bits ? entry_bytes[entry / 4] >> 2 * (entry % 4) & 3 : 0;
}

static inline uint64_t corner_bytes(const Cube *cube) {
    return load_le64(cube->corners);
}

/* Of the edges in that symmetry, before any crossing. */
static inline EdgeSets edge_sets(const Cube *cube, const EdgeSymmetry *symmetry) {
    EdgeSets sets = {0, 0};
    for (int slot = 0; slot < EDGES; slot++) {
        uint32_t edge = cube->edges[symmetry->slots[slot]];
        sets.middle |= (edge >> MIDDLE_PIECE_BIT & 1) << slot;
        sets.flipped |= (edge >> ORIENTATION_SHIFT) << slot;
    }
    return sets;
}

/* A cube with those corners, whose code is twist_code * LAYER_CODES plus the layers' code; and one
 * with those edges. */
Cube cube_of_corner_code(const PruneTable *prune_table, uint32_t code);
Cube cube_of_edge_sets(EdgeSets sets);

#endif
