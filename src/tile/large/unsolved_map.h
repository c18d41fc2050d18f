/* How far from solved a subboard is, and where the blank has most to do. */
#ifndef LOYD_TILE_LARGE_UNSOLVED_MAP_H
#define LOYD_TILE_LARGE_UNSOLVED_MAP_H

#include "tile/large/subboard.h"

typedef struct {
    int misplaced; /* tiles */
    int potential; /* the sum of the squares of their straight distances from home */

    /* A place, near the blank if there is a choice, where neighbours must go in different
     * directions. Where they all go in the same one, the blank is of no use. */
    Point worst;
} UnsolvedMap;

/* `shift` moves the grid of the places that are compared. */
UnsolvedMap unsolved_map_of(const Position *position, const Subboard *subboard, Point shift);

#endif
