/* The result of counting depths. */
#ifndef LOYD_PUZZLE_DEPTHS_HISTOGRAM_H
#define LOYD_PUZZLE_DEPTHS_HISTOGRAM_H

#include "puzzle/depths/effort.h"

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

/* Appends the level, unless it is empty or there already, and announces the next. */
bool histogram_record(Depths *depths, size_t level, uint64_t count, Effort *effort);

#endif
