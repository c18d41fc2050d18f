/* An index in the form that a hot loop wants, for groups of up to six tiles on up to 26 cells: a
 * cohort in two reads, and an order's rank after a move in one. */
#ifndef LOYD_TILE_PDB_SMALL_INDEX_H
#define LOYD_TILE_PDB_SMALL_INDEX_H

#include "table/permutation_rank.h"
#include "tile/pdb/pattern.h"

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

typedef struct {
    uint16_t low[1 << SMALL_INDEX_HALF]; /* each half's HalfRanks */
    uint32_t high[1 << SMALL_INDEX_HALF];
    uint16_t moved[SMALL_INDEX_ORDERS][SMALL_INDEX_TILES][SMALL_INDEX_TILES]; /* [rank][from][to] */
    SmallIndexLayout *layouts;
    size_t bytes;
    SmallIndexSet sets[];
} SmallIndex;

typedef struct {
    uint32_t of[MAX_SET_CELLS][MAX_GROUP + 1]; /* [n][k] is n choose k */
} Binomials;

/* A set of cells is numbered by the sum of what its two halves give. */
typedef struct {
    uint32_t low, high;
} HalfRanks;

/* What `half` gives as either half of a set of `tiles` cells; 0 if it has more than that. */
HalfRanks half_ranks(Cells half, int tiles, const Binomials *choose);

static inline bool small_index_suits(Shape shape, int tiles) {
    return shape_cells(shape) > 16 && shape_cells(shape) <= SMALL_INDEX_CELLS &&
           tiles <= SMALL_INDEX_TILES;
}

/* For an index's cohorts, which lie on `sets` different sets of cells. NULL if out of memory. */
SmallIndex *small_index_new(const Cohort *cohorts, uint32_t count, int tiles,
                            const Binomials *choose, size_t sets);
void small_index_free(SmallIndex *small);

static inline size_t small_index_rank(const SmallIndex *small, uint32_t cells) {
    return small->low[cells % (1 << SMALL_INDEX_HALF)] + small->high[cells >> SMALL_INDEX_HALF];
}

#endif
