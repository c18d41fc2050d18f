/* The general searches, run on a sliding-tile puzzle under any goal. */
#ifndef LOYD_TILE_CLASSROOM_BOARD_SEARCH_H
#define LOYD_TILE_CLASSROOM_BOARD_SEARCH_H

#include "tile/classroom/board_problem.h"
#include "tile/classroom/board_strategy.h"

SearchStatus board_search(const BoardProblem *board, const BoardStrategy *strategy, Search *search);

#endif
