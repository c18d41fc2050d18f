/* Remembers what is known of the distances of boards of one shape. */
#ifndef LOYD_TILE_PATH_DISTANCE_CACHE_H
#define LOYD_TILE_PATH_DISTANCE_CACHE_H

#include <stddef.h>

#include "tile/board/board.h"

typedef struct {
    uint64_t hash;
    Board *board;
    int lower_bound;
    bool exact; /* the bound is the distance */
} KnownDistance;

/* {0} is empty. */
typedef struct {
    KnownDistance *slots;
    size_t count, capacity;
} DistanceCache;

void distance_cache_release(DistanceCache *cache);

/* At most what one more board adds to the memory held. */
size_t distance_cache_bytes_a_board(Shape shape);

/* NULL if it has not been added. What these two return lasts until the next is added. */
KnownDistance *distance_cache_find(const DistanceCache *cache, const Board *board);

/* For a board that is new. NULL if out of memory. */
KnownDistance *distance_cache_add(DistanceCache *cache, const Board *board);

#endif
