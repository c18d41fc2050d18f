/* The levels of tables for the boards of one space. Level 0 has none, and each after it may have
 * tables eight times the size of the last. */
#ifndef LOYD_TILE_SOLVE_LABELLED_POLICY_H
#define LOYD_TILE_SOLVE_LABELLED_POLICY_H

#include "table/resources.h"
#include "tile/classroom/labelled_estimator.h"

typedef struct {
    TablePolicy base;
    Space *space;
    Selection *levels[MAX_POLICY_LEVELS];
    Guide guide;                 /* of its level, once that is loaded */
    LabelledHeuristic heuristic; /* if it is named */
} LabelledPolicy;

/* The resources' own; NULL if out of memory. */
LabelledPolicy *labelled_policy_for(Resources *resources, const Rules *rules, Metric metric);

/* The resources' own for a heuristic, in single steps. NULL, with the reason, if there is none. */
LabelledPolicy *labelled_policy_named(Resources *resources, const Rules *rules, const char *name,
                                      Error *error);

static inline LabelledEstimator labelled_policy_estimator(const LabelledPolicy *policy) {
    return (LabelledEstimator){policy->heuristic, &policy->guide};
}

/* One that never gets tables, and is the caller's to free. Likewise. */
LabelledPolicy *labelled_policy_without_tables(const Rules *rules, Metric metric);

/* Lists a level's different tables, and returns their count. */
int labelled_policy_specs(const LabelledPolicy *policy, int level, TableSpec specs[MAX_SELECTED]);

#endif
