/* Partitions into small groups for boards of 17 to 25 cells. Which is best depends on the board, by
 * a factor of several, so a hard search tries them. */
#ifndef LOYD_TILE_HEURISTIC_CATALOG_H
#define LOYD_TILE_HEURISTIC_CATALOG_H

#include "tile/heuristic/heuristic.h"

enum { CATALOG_TILES = 6, MAX_CATALOG = 14 };

static inline bool catalog_covers(Shape shape) {
    return shape_cells(shape) > 16 && shape_cells(shape) <= 25;
}

/* The same for every home of the blank. */
int catalog_size(Shape shape);

/* Two look-ups with groups of up to CATALOG_TILES; entry 0 is a good choice for most boards. */
Heuristic catalog_entry(Shape shape, int home, int entry);

/* A weaker one, whose groups have at most `tiles` tiles. */
Heuristic catalog_light(Shape shape, int home, int tiles);

#endif
