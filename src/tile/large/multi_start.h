/* Runs a local search on each thread, each from a seed of its own and as wide as the time
 * allows. */
#ifndef LOYD_TILE_LARGE_MULTI_START_H
#define LOYD_TILE_LARGE_MULTI_START_H

#include "tile/large/beam_schedule.h"

/* What a board's local searches have taken, from which the next are sized. {0} before the first. */
typedef struct {
    size_t width;   /* of the latest that ran to its end */
    double seconds; /* for each unit of work */
    uint64_t seeds; /* used */
} LocalSearchPace;

/* Gives the search, whose moves are empty, the shortest solution found; there may be no time for
 * any. False if out of memory. */
bool multi_start_run(const Position *start, const BeamLimits *limits, LocalSearchPace *pace,
                     Search *search);

#endif
