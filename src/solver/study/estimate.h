/* What the calls that weigh a heuristic share. */
#ifndef LOYD_SOLVER_STUDY_ESTIMATE_H
#define LOYD_SOLVER_STUDY_ESTIMATE_H

#include "solver/options.h"

/* The heuristic that is estimated or compared. */
static inline const char *estimate_heuristic(const Options *options) {
    return options->heuristic ? options->heuristic : "manhattan";
}

#endif
