/* The three things that no move changes: the sum of the corners' twists, that of the edges' flips,
 * and the parity of all pieces together. One in twelve ways to assemble a cube keeps all three. */
#ifndef LOYD_CUBE_MODEL_SOLVABILITY_H
#define LOYD_CUBE_MODEL_SOLVABILITY_H

#include "cube/model/cube.h"
#include "os/random.h"

/* All are zero just if the cube can be solved. */
typedef struct {
    int twist; /* thirds of a turn, clockwise */
    bool flip, swap;
} Flaws;

Flaws cube_flaws(const Cube *cube);
bool cube_solvable(const Cube *cube);

/* Uniform over the solvable cubes. Seeds that users have kept depend on the order of its draws. */
Cube cube_shuffled(Random *random);

#endif
