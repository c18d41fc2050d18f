/* A solution for a board whose exact search was stopped: the best that one thread finds in a
 * moment. */
#ifndef LOYD_TILE_LARGE_FALLBACK_H
#define LOYD_TILE_LARGE_FALLBACK_H

#include "graph/search.h"
#include "tile/board/metric.h"
#include "tile/board/position.h"

/* Leaves in the search's `best` the shortest solution known. With no seconds at all, the clock has
 * no say in which. It never calls the search's `proceed`. False if out of memory. */
bool fallback_search(const Position *start, Metric metric, double seconds, Search *search);

#endif
