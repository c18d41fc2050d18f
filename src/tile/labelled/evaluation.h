/* A guess at the cost that is left from a state, which ranks the nodes of a beam. It is no bound.
 */
#ifndef LOYD_TILE_LABELLED_EVALUATION_H
#define LOYD_TILE_LABELLED_EVALUATION_H

#include "tile/labelled/space.h"
#include "tile/large/subboard.h"

enum { COST_UNIT = 16 }; /* what a cost of 1 counts as */

/* Released with free(). */
typedef struct {
    const Space *space;
    int mean_cost;  /* of the tiles */
    Point *ways;    /* scratch: by home, the offset from its tile to it */
    Point points[]; /* by cell */
} Evaluation;

/* Borrows the space. NULL if out of memory. */
Evaluation *evaluation_new(const Space *space);

/* 0 if the state meets the rules, and only then. */
int64_t evaluation_of(Evaluation *self, const uint16_t *state);

#endif
