/* Finds every entry's cost by delta-stepping (Meyer and Sanders 2003), on all threads.
 *
 * A pass takes each placement that has entries to expand within the next few costs, and expands all
 * of those together. An entry that is later lowered is expanded again, so the order affects only
 * the time. */
#ifndef LOYD_TILE_LABELLED_COST_BUILD_H
#define LOYD_TILE_LABELLED_COST_BUILD_H

#include "os/monitor.h"
#include "tile/labelled/projection.h"

/* Higher costs come out as this. */
enum { MOST_COST = UINT16_MAX / 2 };

/* Gives twice each entry's cost, plus 1, in memory from pages_alloc; NULL on failure. */
uint16_t *costs_find(const Projection *projection, int threads, Monitor *monitor, Error *error);

static inline double costs_bytes(const Projection *projection) {
    return 2 * ((double)projection_entries(projection) + (double)projection->placements);
}

#endif
