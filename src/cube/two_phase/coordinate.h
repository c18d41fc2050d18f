/* Coordinates: one property of a cube as a small number, which is 0 when solved and follows a move
 * by one look-up. */
#ifndef LOYD_CUBE_TWO_PHASE_COORDINATE_H
#define LOYD_CUBE_TWO_PHASE_COORDINATE_H

#include <stddef.h>

#include "cube/model/cube.h"

/* Phase 2 keeps to the group of U, D and the half turns, where the first three coordinates are
 * 0. */
typedef enum {
    COORD_TWIST,        /* of the corners */
    COORD_FLIP,         /* of the edges */
    COORD_SLICE,        /* which slots hold FR, FL, BL and BR */
    COORD_CORNER_PERM,  /* of the corners */
    COORD_SLICE_SORTED, /* the slice, and the permutation of its edges */
    COORD_SLICE_PERM,   /* in phase 2, where it equals the one above */
    COORD_EDGE_PERM,    /* in phase 2: of the other eight edges */
    COORDINATES
} CoordinateKind;

/* One bit for each move. */
enum { PHASE_2_MOVES = 0227227 };

typedef struct {
    CoordinateKind kind;
    int size;
    uint32_t moves; /* those that it can follow */
    uint16_t (*next)[FACE_MOVES];
} Coordinate;

int coordinate_of(CoordinateKind kind, const Cube *cube);

/* Some arrangement with that value; it may be unsolvable. */
Cube cube_with_coordinate(CoordinateKind kind, int value);

/* False if out of memory. */
bool cube_coordinate_init(Coordinate *coordinate, CoordinateKind kind);
void coordinate_free(Coordinate *coordinate);

#endif
