/* The heuristics that can be named under rules. Each is in the unit of the tiles' costs. */
#ifndef LOYD_TILE_CLASSROOM_LABELLED_ESTIMATOR_H
#define LOYD_TILE_CLASSROOM_LABELLED_ESTIMATOR_H

#include "tile/labelled/guide.h"

typedef enum {
    LABELLED_NONE,
    LABELLED_MISPLACED,
    LABELLED_MANHATTAN,
    LABELLED_TABLES,
    LABELLED_HEURISTICS
} LabelledHeuristic;

extern const char *const labelled_heuristic_names[LABELLED_HEURISTICS];

bool labelled_heuristic_named(const char *name, LabelledHeuristic *heuristic, Error *error);

typedef struct {
    LabelledHeuristic heuristic;
    const Guide *guide; /* for its space, and its tables if they are the heuristic */
} LabelledEstimator;

int labelled_estimate(LabelledEstimator estimator, const uint16_t *state);

/* One kind's share of `manhattan`. */
static inline int kind_manhattan(const Space *space, const Kind *kind, const uint16_t *state) {
    Steps steps = kind->homes ? space_steps(space, kind, state) : (Steps){0, 0};
    return (steps.across + steps.down) * kind->cost;
}

#endif
