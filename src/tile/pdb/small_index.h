/* An index in the form that a hot loop wants, for groups of up to six tiles on up to 26 cells: a
 * cohort in two reads, and an order's rank after a move in one. */
#ifndef LOYD_TILE_PDB_SMALL_INDEX_H
#define LOYD_TILE_PDB_SMALL_INDEX_H

#include "tile/pdb/index.h"

enum {
    SMALL_INDEX_HALF = 13,
    SMALL_INDEX_CELLS = 2 * SMALL_INDEX_HALF,
    SMALL_INDEX_TILES = 6,
    SMALL_INDEX_ORDERS = 720
};

typedef struct {
    uint32_t first_cohort;
    uint32_t layout; /* few sets of cells have walls of their own, so they share these */
} SmallIndexSet;

/* Each cell's region, counted from the first cohort. */
typedef uint8_t SmallIndexLayout[32];

typedef struct SmallIndex {
    /* A set of cells is numbered by the sum of what its two halves give. */
    uint16_t low[1 << SMALL_INDEX_HALF];
    uint32_t high[1 << SMALL_INDEX_HALF];
    uint16_t moved[SMALL_INDEX_ORDERS][SMALL_INDEX_TILES][SMALL_INDEX_TILES]; /* [rank][from][to] */
    SmallIndexLayout *layouts;
    size_t bytes;
    SmallIndexSet sets[];
} SmallIndex;

/* NULL if out of memory. */
SmallIndex *small_index_new(const Index *index, size_t sets);
void small_index_free(SmallIndex *small);

static inline const SmallIndexSet *small_index_set(const SmallIndex *small, uint32_t cells) {
    return &small->sets[small->low[cells % (1 << SMALL_INDEX_HALF)] +
                        small->high[cells >> SMALL_INDEX_HALF]];
}

#endif
