/* Solves a cube within the group of U, D and the half turns. */
#ifndef LOYD_CUBE_PHASE_2_H
#define LOYD_CUBE_PHASE_2_H

#include "cube/two_phase_tables.h"

/* A cube before phase 1, with the coordinates on which most first phases fail. */
typedef struct {
    Cube cube;
    int corners, slice;
} Start;

Start start_of(const Cube *cube);

/* The path's first `length` twists bring the cube into the group. Appends the fewest that solve it
 * and returns how many, or -1 if more than `capacity`. Adds to `nodes`. */
int phase_2_solve(const TwoPhase *tables, const Start *start, uint8_t *path, int length,
                  int capacity, uint64_t *nodes);

#endif
