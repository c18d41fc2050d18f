/* Solves a sliding-tile puzzle by A*, that is, least-cost branch and bound. */
#ifndef LOYD_TILE_CLASSROOM_TILE_ASTAR_H
#define LOYD_TILE_CLASSROOM_TILE_ASTAR_H

#include "tile/heuristic/estimator.h"
#include "tile/ida/observer.h"

/* The solution is a shortest one. Sets the search's `peak_nodes`. */
SearchStatus tile_astar_search(const Estimator *estimator, const Position *start, Search *search);

#endif
