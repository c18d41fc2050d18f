/* Finds a solution whose first move lowers the potential. */
#ifndef LOYD_TILE_LARGE_DOWNHILL_H
#define LOYD_TILE_LARGE_DOWNHILL_H

#include "graph/search.h"
#include "tile/board/metric.h"
#include "tile/board/position.h"

/* The search's best moves solve `start`, which is not the goal. They stay if they begin that way,
 * and are replaced otherwise. False if out of memory. */
bool downhill_search(const Position *start, Metric metric, Search *search);

#endif
