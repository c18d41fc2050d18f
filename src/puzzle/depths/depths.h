/* How many positions lie at each distance from the goal. */
#ifndef LOYD_PUZZLE_DEPTHS_DEPTHS_H
#define LOYD_PUZZLE_DEPTHS_DEPTHS_H

#include "os/monitor.h"
#include "puzzle/model/puzzle.h"

typedef enum {
    DEPTHS_COMPLETE,
    DEPTHS_OUT_OF_TIME,
    DEPTHS_OUT_OF_MEMORY, /* the limit's, or the system's */
    DEPTHS_INTERRUPTED
} DepthsEnd;

/* Holds only whole levels, however the count ended; the first is the goal's. */
typedef struct {
    uint64_t *counts;
    size_t levels;
    DepthsEnd end;
} Depths;

/* Fails only if there is no memory even for the first level. */
bool depths_count(const Puzzle *puzzle, size_t max_bytes, int threads, Monitor *monitor,
                  Depths *depths, Error *error);

void depths_free(Depths *depths);

#endif
