/* Tronto's H48 coordinate. docs/table-format.md has the numbering in full.
 *
 * H is the group of cubes that have each corner in its own tetrad and each edge in its own slice,
 * with none twisted or flipped. All half turns are in it, and all 48 symmetries keep it. A cube's
 * *coset* is what is left of it when the pieces of one tetrad or slice are not told apart.
 *
 * A cube is first conjugated by a symmetry that gives its corners their least code: their *class*.
 * Which slots hold each slice's edges makes its *row*, and the flips pick a coset there.
 *
 * Here every quarter turn flips its four edges. Unlike the usual flips, those favour no axis, so a
 * symmetry only carries them from slot to slot. */
#ifndef LOYD_CUBE_IDA_H48_H
#define LOYD_CUBE_IDA_H48_H

#include "cube/model/symmetry.h"
#include "table/little_endian.h"

enum {
    TWIST_CODES = 2187,
    CORNER_CODES = TWIST_CODES << (CORNERS - 1),
    CORNER_CLASSES = 3393,
    E_SLICES = 495,
    M_SLICES = 70,
    H48_ROWS = E_SLICES * M_SLICES,
    ROWS_A_CLASS = 271 * 128, /* some are spare, so that a class fills whole bytes of any table */
    FLIP_BITS = EDGES - 1,
    FLIP_CODES = 1 << FLIP_BITS,
    EDGE_SLOTS = (1 << EDGES) - 1, /* sets of slots are bit masks */
    IN_E = 0x80,
    IN_M = 0x40,
};

/* A symmetry, as it acts on the edges. */
typedef struct {
    uint8_t slots[CUBE_LANES];  /* the one that goes to each */
    uint8_t slices[CUBE_LANES]; /* by piece: IN_E, IN_M or 0, for what it becomes */
} EdgeSymmetry;

typedef struct {
    uint16_t class, symmetry;
} CornerClass;

typedef struct {
    Cube moves[FACE_MOVES], inverse_moves[FACE_MOVES];
    EdgeSymmetry symmetries[CUBE_SYMMETRIES];
    uint8_t inverse_symmetries[CUBE_SYMMETRIES];
    uint8_t m_ranks[1 << (EDGES - 4)];   /* among the slots that the E slice leaves */
    uint16_t first_rows[EDGE_SLOTS + 1]; /* by the E slice's slots */
    uint32_t class_codes[CORNER_CLASSES];
    CornerClass classes[CORNER_CODES];
} H48;

void h48_init(H48 *h48);

/* Turns the usual flips into these, and these back. All else here takes a cube with these. */
Cube h48_convert(const Cube *cube);

/* `corners` is the eight bytes, the first lowest. The first seven twists, in base 3. */
static inline uint32_t twist_code(uint64_t corners) {
    uint64_t twists = corners >> ORIENTATION_SHIFT & 0x0003030303030303;
    twists = (twists + 3 * (twists >> 8)) & 0x00ff00ff00ff00ff;
    return (uint32_t)(twists * 0x00010009005102d9 >> 48);
}

/* Which of the first seven slots have a corner of UFL's tetrad. */
static inline uint32_t tetrad_slots(uint64_t corners) {
    return (uint32_t)(((corners ^ corners >> 2) & 0x0001010101010101) * 0x0102040810204080 >> 56);
}

static inline uint32_t corner_code(uint64_t corners) {
    return tetrad_slots(corners) * TWIST_CODES + twist_code(corners);
}

static inline CornerClass h48_class(const H48 *h48, const Cube *cube) {
    return h48->classes[corner_code(load_le64(cube->corners))];
}

/* A cube with such corners. */
Cube cube_of_corner_code(uint32_t code);

/* Sets of slots: those with an edge of the E slice, of the M slice, and with a flipped one. */
typedef struct {
    uint32_t e, m, flipped;
} EdgeSets;

/* Of the conjugate of a cube with those edges. */
static inline EdgeSets edge_sets(const uint8_t *edges, const EdgeSymmetry *symmetry) {
    EdgeSets sets = {0, 0, 0};
    for (int slot = 0; slot < EDGES; slot++) {
        uint32_t edge = edges[symmetry->slots[slot]];
        uint32_t slice = symmetry->slices[edge & PIECE_MASK];
        sets.e |= slice / IN_E << slot;
        sets.m |= slice / IN_M % 2 << slot;
        sets.flipped |= edge >> ORIENTATION_SHIFT << slot;
    }
    return sets;
}

/* The M slice's slots, with those of the E slice closed up. */
static inline uint32_t m_slots_closed_up(EdgeSets sets) {
    uint32_t m = sets.m, e = sets.e;
    for (int i = 0; i < 4; i++, e = (e & (e - 1)) >> 1) {
        uint32_t below = (e & -e) - 1;
        m = (m & below) | (m >> 1 & ~below);
    }
    return m;
}

static inline uint32_t h48_row(const H48 *h48, uint32_t e, uint32_t m_closed_up) {
    return (uint32_t)h48->first_rows[e] + h48->m_ranks[m_closed_up];
}

/* A coset's number within its class, and among all. */
static inline uint32_t edge_code(uint32_t row, uint32_t flipped) {
    return row << FLIP_BITS | flipped % FLIP_CODES;
}

static inline uint64_t coset_number(uint32_t class, uint32_t edges) {
    return (uint64_t) class * (ROWS_A_CLASS << FLIP_BITS) + edges;
}

/* Of the cube's conjugate in its class. */
uint64_t h48_coset(const H48 *h48, const Cube *cube);

#endif
