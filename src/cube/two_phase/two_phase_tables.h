/* What the two-phase search looks up. */
#ifndef LOYD_CUBE_TWO_PHASE_TWO_PHASE_TABLES_H
#define LOYD_CUBE_TWO_PHASE_TWO_PHASE_TABLES_H

#include "cube/two_phase/phase_table.h"
#include "cube/two_phase/two_phase.h"

/* Major, then minor. The last two are for phase 2, and their minor is the slice's order. */
typedef enum { TWIST_FLIP, TWIST_SLICE, FLIP_SLICE, CORNERS_SLICE, EDGES_SLICE, PAIRS } Pair;

struct TwoPhase {
    Cube moves[FACE_MOVES];
    uint32_t after[FACE_MOVES]; /* moves_after */
    Coordinate coordinates[COORDINATES];
    PhaseTable phase_tables[PAIRS];
};

#endif
