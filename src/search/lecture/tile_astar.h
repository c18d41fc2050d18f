/* Solves a sliding-tile puzzle by A*, that is, least-cost branch and bound. */
#ifndef LOYD_SEARCH_LECTURE_TILE_ASTAR_H
#define LOYD_SEARCH_LECTURE_TILE_ASTAR_H

#include "heuristic/estimator.h"
#include "search/search.h"

/* The solution is a shortest one. Sets the search's `peak_nodes`. */
SearchStatus tile_astar_search(const Estimator *estimator, const Position *start, Search *search);

#endif
