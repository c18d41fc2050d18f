/* The tables of the two-phase search. They never change, so threads share them. */
#ifndef LOYD_CUBE_TWO_PHASE_TWO_PHASE_TABLES_H
#define LOYD_CUBE_TWO_PHASE_TWO_PHASE_TABLES_H

#include "cube/two_phase/phase_table.h"

/* Major, then minor. The last two are for phase 2, and their minor is the slice's order. */
typedef enum { TWIST_FLIP, TWIST_SLICE, FLIP_SLICE, CORNERS_SLICE, EDGES_SLICE, PAIRS } Pair;

typedef struct TwoPhase {
    Cube moves[FACE_MOVES];
    uint32_t after[FACE_MOVES]; /* moves_after */
    Coordinate coordinates[COORDINATES];
    PhaseTable phase_tables[PAIRS];
} TwoPhase;

/* Smaller tables give the same solutions in the same order, but more slowly. */
typedef enum { TWO_PHASE_LARGE, TWO_PHASE_MEDIUM, TWO_PHASE_SMALL, TWO_PHASE_SIZES } TwoPhaseSize;

/* At most what they take, to build and to search with on one thread. */
size_t two_phase_bytes(TwoPhaseSize size);

/* Builds them, in a fraction of a second. NULL if out of memory. */
TwoPhase *two_phase_new(TwoPhaseSize size, int threads);
void two_phase_free(TwoPhase *tables);

#endif
