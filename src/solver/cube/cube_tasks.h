/* An iteration on a cube as a round. */
#ifndef LOYD_SOLVER_CUBE_CUBE_TASKS_H
#define LOYD_SOLVER_CUBE_CUBE_TASKS_H

#include "solver/cube/cube_table_policy.h"
#include "solver/proof/task_set.h"

typedef struct {
    const Cube *cube;
    const CubeLadder *ladder; /* which has an atlas */
} CubeSubject;

Round cube_round(int bound);

/* The subject must outlive it. */
Performer cube_performer(const CubeSubject *subject, int threads);

/* Reads what such a performer described, and returns the tier of its atlas. */
int get_cube_round(WireIn *in, Cube *cube, Round *round);

void put_cube(WireOut *out, const Cube *cube);

#endif
