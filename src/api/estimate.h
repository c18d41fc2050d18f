/* What the calls that weigh a heuristic share. */
#ifndef LOYD_API_ESTIMATE_H
#define LOYD_API_ESTIMATE_H

#include "api/options.h"
#include "table/resources.h"
#include "tile/solve/instance.h"

/* The heuristic that is estimated or compared. */
static inline const char *estimate_heuristic(const Options *options) {
    return options->tile.heuristic ? options->tile.heuristic : "manhattan";
}

/* The resources' policy for that heuristic, which may have yet to be loaded: a LabelledPolicy under
 * rules, and else a TilePolicy. NULL, with the reason, if there is none. */
TablePolicy *estimate_policy(Resources *resources, const Options *options, const Instance *instance,
                             Error *error);

#endif
