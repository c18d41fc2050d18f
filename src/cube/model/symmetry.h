/* The cube's 48 symmetries. Conjugated by any of them, a cube is just as far from solved. */
#ifndef LOYD_CUBE_MODEL_SYMMETRY_H
#define LOYD_CUBE_MODEL_SYMMETRY_H

#include "cube/model/cube.h"

/* Symmetries below UPRIGHT_SYMMETRIES keep the U-D axis, and 0 changes nothing. Number `axis *
 * UPRIGHT_SYMMETRIES` is the rotation that makes that axis the U-D axis. */
enum { UPRIGHT_SYMMETRIES = 16, CUBE_SYMMETRIES = AXES * UPRIGHT_SYMMETRIES };

typedef struct {
    uint8_t faces[FACES]; /* where each goes */
    bool mirrored;
    Cube slots; /* for each slot, the one that goes there, and how far it turns on the way */
    Cube back;  /* and for each, where it goes */
} CubeSymmetry;

CubeSymmetry cube_symmetry_of(int number);

/* The number of the symmetry that takes each faces[i] back to face i. There must be one. */
int cube_symmetry_undoing(const uint8_t faces[FACES]);

Cube conjugate_cube(const CubeSymmetry *symmetry, const Cube *cube);

/* Making `move` and then conjugating is the same as conjugating and then making the move
 * returned. */
int conjugate_move(const CubeSymmetry *symmetry, int move);

#endif
