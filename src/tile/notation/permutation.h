/* Whether numbers are a board's tiles: each once, and the blank as 0 or as the number of cells. */
#ifndef LOYD_TILE_NOTATION_PERMUTATION_H
#define LOYD_TILE_NOTATION_PERMUTATION_H

#include "os/error.h"
#include "tile/board/board.h"

/* Most sets are small, so `seen` is cleared only as far as it is used. */
typedef struct {
    int count, highest, words;
    bool broken; /* by a repeat, or by what is no tile */
    uint64_t seen[MAX_CELLS / 64 + 1];
} TileSet;

static inline void tiles_start(TileSet *set) {
    set->count = set->highest = set->words = 0;
    set->broken = false;
}

static inline bool tiles_have(const TileSet *set, int tile) {
    return tile / 64 < set->words && set->seen[tile / 64] >> tile % 64 & 1;
}

/* False if it was there. */
static inline bool tiles_add(TileSet *set, int tile) {
    set->count++;
    if (tile < 0 || tile > MAX_CELLS) {
        set->broken = true;
        return true;
    }
    while (set->words <= tile / 64) set->seen[set->words++] = 0;
    bool fresh = !tiles_have(set, tile);
    set->seen[tile / 64] |= (uint64_t)1 << tile % 64;
    if (tile > set->highest) set->highest = tile;
    set->broken |= !fresh;
    return fresh;
}

static inline bool tiles_complete(const TileSet *set) {
    return !set->broken && set->highest == set->count - tiles_have(set, 0);
}

bool check_shape(Shape shape, Error *error);
bool check_values(const int *values, int count, Error *error); /* at most MAX_CELLS */

#endif
