/* A sliding-tile puzzle with an ordinary goal, as a Problem.
 *
 * A state is each cell's home, in as few bits as the shape needs. A table gives only the change
 * from one position to the next, so an estimate that reads tables keeps its parts there too. */
#ifndef LOYD_TILE_CLASSROOM_TILE_PROBLEM_H
#define LOYD_TILE_CLASSROOM_TILE_PROBLEM_H

#include "tile/classroom/board_search.h"
#include "tile/heuristic/estimator.h"

SearchStatus tile_problem_search(const BoardStrategy *strategy, const Estimator *estimator,
                                 const Position *start, Search *search);

#endif
