/* The greedy walk: step to the cheapest child that isn't the parent, the first of L, R, D, U on a
 * tie, and never go back. It may circle for ever, which ends it with SEARCH_CIRCLE, and what it
 * finds need not be shortest. */
#ifndef LOYD_TILE_CLASSROOM_GREEDY_H
#define LOYD_TILE_CLASSROOM_GREEDY_H

#include "tile/heuristic/estimator.h"
#include "tile/ida/observer.h"

SearchStatus greedy_search(const Estimator *estimator, const Position *start, Search *search);

/* The same walk, but only until the estimate is 0; it moves `position` along. */
SearchStatus greedy_descend(const Estimator *estimator, Position *position, Search *search);

#endif
