/* An index in the form that a hot loop wants, for groups of up to six tiles on up to 26 cells: a
 * cohort in two reads, and an order's rank after a move in one. */
#ifndef LOYD_PDB_SMALL_INDEX_H
#define LOYD_PDB_SMALL_INDEX_H

#include "pdb/index.h"

enum { QUICK_HALF = 13, QUICK_CELLS = 2 * QUICK_HALF, QUICK_TILES = 6, QUICK_ORDERS = 720 };

typedef struct {
    uint32_t first_cohort;
    uint32_t layout; /* few sets of cells have walls of their own, so they share these */
} QuickSet;

/* Each cell's region, counted from the first cohort. */
typedef uint8_t QuickLayout[32];

typedef struct QuickIndex {
    /* A set of cells is numbered by the sum of what its two halves give. */
    uint16_t low[1 << QUICK_HALF];
    uint32_t high[1 << QUICK_HALF];
    uint16_t moved[QUICK_ORDERS][QUICK_TILES][QUICK_TILES]; /* [rank][from][to] */
    QuickLayout *layouts;
    size_t bytes;
    QuickSet sets[];
} QuickIndex;

/* NULL if out of memory. */
QuickIndex *quick_new(const Index *index, size_t sets);
void quick_free(QuickIndex *quick);

static inline const QuickSet *quick_set(const QuickIndex *quick, uint32_t cells) {
    return &quick->sets[quick->low[cells % (1 << QUICK_HALF)] + quick->high[cells >> QUICK_HALF]];
}

#endif
