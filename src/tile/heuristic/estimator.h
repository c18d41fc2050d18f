/* Evaluates any heuristic, one position at a time.
 *
 * An estimate is made of parts, one for each simple term, each group and each walking-distance
 * look-up. A search keeps them with a node, and gets a child's from its parent's. A part of the
 * walking distance is a WalkingNode; any other is a number of moves. */
#ifndef LOYD_TILE_HEURISTIC_ESTIMATOR_H
#define LOYD_TILE_HEURISTIC_ESTIMATOR_H

#include "os/error.h"
#include "tile/heuristic/manhattan.h"
#include "tile/heuristic/pdb_lookup.h"
#include "tile/heuristic/walking_lookup.h"

enum { MAX_PARTS = MAX_TERMS * MAX_GROUPS };

typedef struct {
    Heuristic heuristic;
    int part_count;
    Coordinates *coordinates;
    Lookup lookups[MAX_TERMS]; /* of the terms with groups; the caller fills in their databases */
    int walking_lookup_count;
    WalkingLookup walking_lookups[WALKING_LOOKUPS]; /* and their tables */
} Estimator;

static inline int term_parts(const Term *term) {
    if (term->kind == TERM_WALKING_DISTANCE) return WALKING_LOOKUPS;
    return term->group_count ? term->group_count : 1;
}

/* From the term's own parts. */
int term_value(const Term *term, const int *parts);

bool estimator_init(Estimator *estimator, const Heuristic *heuristic, Error *error);
void estimator_release(Estimator *estimator);

/* Fills in `parts`, and returns the estimate. The position must be solvable. */
int estimator_start(const Estimator *estimator, const Position *position, int *parts);

/* The same for one term, and its own parts. */
int estimator_term(const Estimator *estimator, int number, const Position *position, int *parts);

/* As estimator_start, for the position that sliding the tile at `cell` would give. A table of a
 * term without unit steps is read afresh. */
int estimator_step(const Estimator *estimator, const Position *position, int cell, const int *parts,
                   int *next_parts);

#endif
