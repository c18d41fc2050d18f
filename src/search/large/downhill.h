/* Finds a solution whose first move lowers the potential. */
#ifndef LOYD_SEARCH_LARGE_DOWNHILL_H
#define LOYD_SEARCH_LARGE_DOWNHILL_H

#include "board/metric.h"
#include "board/position.h"
#include "search/search.h"

/* The search's moves solve `start`, which is not the goal. They stay if they begin that way, and
 * are replaced otherwise. False if out of memory. */
bool downhill_search(const Position *start, Metric metric, Search *search);

#endif
