/* The positions near the goal, whole and unabstracted (Dillenburg and Nelson's perimeter search).
 * For each distance there is a Bloom filter of those that a canonical sequence of that length
 * reaches. It prunes where no abstraction says much, and is all that knows of illegal positions.
 *
 * A position's hash is two sums of its colours, each times its sticker's weight. The weights are
 * kept once for each move, permuted, so a child is hashed without being made. */
#ifndef LOYD_PUZZLE_PDB_PERIMETER_H
#define LOYD_PUZZLE_PDB_PERIMETER_H

#include "puzzle/model/sequences.h"
#include "puzzle/pdb/layout.h"

typedef struct {
    uint64_t first, words;
} Filter;

/* All that its layout follows from. */
typedef struct {
    uint64_t radii; /* it has a filter for each below this, which is at least 1 */
    Filter filters[MAX_SEQUENCE];
} PerimeterShape;

typedef struct {
    PerimeterShape shape;
    size_t width;     /* the stickers, and then as many more as make whole vectors */
    int16_t *weights; /* [(move * 2 + sum) * width + sticker] */
    uint64_t *bits;
} Perimeter;

/* Colours that a position must have room for, of which those past its stickers may be any. */
static inline size_t perimeter_width(const Puzzle *puzzle) {
    return (size_t)puzzle->stickers / 16 * 16 + 16;
}

/* Sets all that follows from its `shape`. */
void perimeter_lay_out(Perimeter *perimeter, const Puzzle *puzzle, Layout *layout);

/* Hashes the children by those moves. With `vector`, it uses AVX2. */
void perimeter_hash(const Perimeter *perimeter, bool vector, const Colour *position,
                    const uint8_t *moves, int count, uint64_t *hashes);

static inline uint64_t *perimeter_word(const Perimeter *perimeter, Filter filter, uint64_t hash) {
    return perimeter->bits + filter.first + ((hash >> 32) * filter.words >> 32);
}

static inline uint64_t perimeter_bits(uint64_t hash) {
    return (uint64_t)1 << (hash & 63) | (uint64_t)1 << (hash >> 6 & 63) |
           (uint64_t)1 << (hash >> 12 & 63);
}

#endif
