/* Follows a run of cells for as long as no tile comes twice. */
#ifndef LOYD_NOTATION_TALLY_H
#define LOYD_NOTATION_TALLY_H

#include "notation/row.h"

typedef struct {
    int count, highest;
    uint64_t seen[MAX_CELLS / 64 + 1]; /* cleared only as far as `highest` */
} Tally;

static inline void tally_start(Tally *tally) {
    tally->count = tally->highest = 0;
    tally->seen[0] = 0;
}

static inline bool tally_has(const Tally *tally, int value) {
    return value >= 0 && value <= tally->highest && (tally->seen[value / 64] >> (value % 64) & 1);
}

/* False, with nothing added, for a repeat and for what is no tile of any board. */
static inline bool tally_add(Tally *tally, int value) {
    if (value < 0 || value > MAX_CELLS || tally_has(tally, value)) return false;
    for (int word = tally->highest / 64; word < value / 64; word++) tally->seen[word + 1] = 0;
    if (value > tally->highest) tally->highest = value;
    tally->seen[value / 64] |= (uint64_t)1 << (value % 64);
    tally->count++;
    return true;
}

static inline bool tally_add_cells(Tally *tally, const Cell *cells, int count) {
    for (int i = 0; i < count; i++)
        if (!tally_add(tally, cells[i].value)) return false;
    return true;
}

/* Whether the cells are 0 to n - 1, or 1 to n with n for the blank. */
static inline bool tally_complete(const Tally *tally) {
    return tally->highest == tally->count - tally_has(tally, 0);
}

#endif
