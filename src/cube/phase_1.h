/* Lists the ways of a given length into the group of phase 2.
 *
 * Nearly every look-up misses the cache, so the tree is walked depth first in batches of nodes,
 * whose look-ups overlap. */
#ifndef LOYD_CUBE_PHASE_1_H
#define LOYD_CUBE_PHASE_1_H

#include "cube/two_phase_tables.h"

enum { LONGEST_PHASE_1 = 30, PHASE_1_BATCH = 128 };

typedef struct {
    uint16_t twist, flip, slice; /* its coordinates */
    uint8_t parent, last;        /* an index into the batch above, and the twist from there */
    uint32_t ways;               /* the twists still to be tried */
} Phase1Node;

typedef struct {
    const TwoPhase *tables;

    /* Returning false from either ends the walk. The first gets each way in, and the second the
     * size of each batch. */
    bool (*arrive)(void *context, const uint8_t *twists);
    bool (*proceed)(void *context, int nodes);
    void *context;

    int length;
    Phase1Node batches[LONGEST_PHASE_1][PHASE_1_BATCH + FACE_MOVES];
} Phase1;

/* Walks the ways that begin with one of the root's and have `length` twists, from 1 to
 * LONGEST_PHASE_1. Leaves out those that end in a twist of phase 2, being shorter ones over again.
 */
void phase_1_walk(Phase1 *walk, Phase1Node root, int length);

#endif
