/* Looks for a shorter solution of a board of any size, on all threads and for a given time.
 *
 * Beam search is the better on smaller and squarer boards, and local search on the rest. Where
 * either may be, both are tried until one is ahead. */
#ifndef LOYD_TILE_LARGE_PORTFOLIO_H
#define LOYD_TILE_LARGE_PORTFOLIO_H

#include "tile/large/multi_start.h"

/* What earlier calls for the board have learnt. {0} is nothing. */
typedef struct {
    int calls;
    size_t beam_length, local_length; /* the shortest that each has found, or 0 */
    LocalSearchPace pace;
} PortfolioStats;

/* Leaves in the search's `best` the shortest solution known, of which there is then always one. It
 * sets `limits.most` itself. False if out of memory. */
bool portfolio_search(const Position *start, BeamLimits limits, PortfolioStats *stats,
                      Search *search);

#endif
