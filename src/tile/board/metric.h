/* The two ways to count moves. A solution is always kept as the blank's steps; only its length
 * depends on the metric. */
#ifndef LOYD_TILE_BOARD_METRIC_H
#define LOYD_TILE_BOARD_METRIC_H

#include "tile/board/moves.h"

typedef enum {
    METRIC_STM, /* single-tile: each step is a move */
    METRIC_MTM, /* multi-tile: so is a slide, a run of steps in one direction */
    METRICS
} Metric;

static inline const char *metric_name(Metric metric) {
    return metric == METRIC_MTM ? "mtm" : "stm";
}

/* How many steps make up the move that starts at step `first`. */
size_t metric_stride(Metric metric, const Moves *moves, size_t first);

size_t metric_length(Metric metric, const Moves *moves);

/* Makes `best` the shorter of the two, and frees the other. An empty sequence stands for none. */
void metric_keep_shorter(Metric metric, Moves *best, Moves *found);

#endif
