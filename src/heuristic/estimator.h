/* Evaluates any heuristic, one position at a time.
 *
 * An estimate is made of parts, one for each simple term and each group. A search keeps them with a
 * node, and gets a child's from its parent's. */
#ifndef LOYD_HEURISTIC_ESTIMATOR_H
#define LOYD_HEURISTIC_ESTIMATOR_H

#include "heuristic/simple.h"
#include "heuristic/view.h"
#include "os/error.h"

enum { MAX_PARTS = MAX_TERMS * MAX_GROUPS };

typedef struct {
    Heuristic heuristic;
    int part_count;
    Spot *spots;
    View views[MAX_TERMS]; /* of the terms with groups; the caller fills in their databases */
} Estimator;

static inline int term_parts(const Term *term) {
    return term->group_count ? term->group_count : 1;
}

/* From the term's own parts. */
int term_value(const Term *term, const int *parts);

bool estimator_init(Estimator *estimator, const Heuristic *heuristic, Error *error);
void estimator_release(Estimator *estimator);

/* Fills in `parts`, and returns the estimate. The position must be solvable. */
int estimator_start(const Estimator *estimator, const Position *position, int *parts);

/* The same for the position that sliding the tile at `cell` would give. */
int estimator_step(const Estimator *estimator, const Position *position, int cell, const int *parts,
                   int *next_parts);

#endif
