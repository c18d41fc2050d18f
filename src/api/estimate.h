/* What the calls that weigh a heuristic share. */
#ifndef LOYD_API_ESTIMATE_H
#define LOYD_API_ESTIMATE_H

#include "api/options.h"

/* The heuristic that is estimated or compared. */
static inline const char *estimate_heuristic(const Options *options) {
    return options->tile.heuristic ? options->tile.heuristic : "manhattan";
}

#endif
