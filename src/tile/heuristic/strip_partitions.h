/* Partitions for boards of any shape: strips of whole lines across the long side.
 *
 * Tiles whose homes lie close together get in each other's way the most, and a table sees that only
 * within its own group. Of the partitions tried on 4x3, 5x3 and 5x2 to 8x2, strips did best. */
#ifndef LOYD_TILE_HEURISTIC_STRIP_PARTITIONS_H
#define LOYD_TILE_HEURISTIC_STRIP_PARTITIONS_H

#include "tile/heuristic/heuristic.h"

/* Each strip takes as many lines as hold at most `tiles` tiles, which must be at least one line's.
 * They are cut starting from the end nearer the blank's home, or from the other. */
Term strips_term(const Heuristic *heuristic, int tiles, bool from_home);

#endif
