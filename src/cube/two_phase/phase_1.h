/* Lists the move sequences of a given length that lead into the group of phase 2.
 *
 * Nearly every look-up misses the cache, so the tree is searched depth first in batches of nodes,
 * whose look-ups overlap. */
#ifndef LOYD_CUBE_TWO_PHASE_PHASE_1_H
#define LOYD_CUBE_TWO_PHASE_PHASE_1_H

#include "cube/two_phase/two_phase_tables.h"

enum { LONGEST_PHASE_1 = 30, PHASE_1_BATCH = 128 };

typedef struct {
    uint16_t twist, flip, slice; /* its coordinates */
    uint8_t parent, last;        /* an index into the batch above, and the move from there */
    uint32_t move_set;           /* the moves still to be tried */
} Phase1Node;

typedef struct {
    const TwoPhase *tables;

    /* Returning false from either ends the search. The first gets each sequence, and the second the
     * size of each batch. */
    bool (*found)(void *context, const uint8_t *moves);
    bool (*proceed)(void *context, int nodes);
    void *context;

    int length;
    Phase1Node batches[LONGEST_PHASE_1][PHASE_1_BATCH + FACE_MOVES];
} Phase1;

/* Finds the sequences that begin with a move of the root's set and have `length` moves, from 1 to
 * LONGEST_PHASE_1. Leaves out those that end in a move of phase 2, being shorter ones over
 * again. */
void phase_1_search(Phase1 *search, Phase1Node root, int length);

#endif
