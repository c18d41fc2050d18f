/* Solves a cube within the group of U, D and the half turns. */
#ifndef LOYD_CUBE_TWO_PHASE_PHASE_2_H
#define LOYD_CUBE_TWO_PHASE_PHASE_2_H

#include "cube/two_phase/two_phase_tables.h"

/* A cube before phase 1, with the coordinates on which most first phases fail. */
typedef struct {
    Cube cube;
    int corners, slice;
} Phase2Start;

Phase2Start phase_2_start(const Cube *cube);

/* The path's first `length` moves bring the cube into the group. Appends the fewest that solve it
 * and returns how many, or -1 if more than `max_length`. Adds to `nodes`. */
int phase_2_solve(const TwoPhase *tables, const Phase2Start *start, uint8_t *path, int length,
                  int max_length, uint64_t *nodes);

#endif
