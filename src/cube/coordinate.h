/* Coordinates: one aspect of a cube as a small number, which is 0 when solved and follows a twist
 * by one look-up. */
#ifndef LOYD_CUBE_COORDINATE_H
#define LOYD_CUBE_COORDINATE_H

#include <stddef.h>

#include "cube/cube.h"

/* Phase 2 keeps to the group of U, D and the half turns, where the first three aspects are 0. */
typedef enum {
    COORDINATE_KIND_TWIST,        /* of the corners */
    COORDINATE_KIND_FLIP,         /* of the edges */
    COORDINATE_KIND_SLICE,        /* which slots hold FR, FL, BL and BR */
    COORDINATE_KIND_CORNER_ORDER, /* their permutation */
    COORDINATE_KIND_SLICE_PLACES, /* the slice, and the order of its edges */
    COORDINATE_KIND_SLICE_ORDER,  /* in phase 2, where it equals the last */
    COORDINATE_KIND_EDGE_ORDER,   /* in phase 2: of the other eight edges */
    COORDINATES
} CoordinateKind;

/* One bit for each twist. */
enum { PHASE_2_MOVES = 0227227 };

typedef struct {
    CoordinateKind coordinate_kind;
    int size;
    uint32_t twists; /* those that it can follow */
    uint16_t (*next)[FACE_MOVES];
} Coordinate;

int coordinate_kind_of(CoordinateKind coordinate_kind, const Cube *cube);

/* Some arrangement with that value; it may be unsolvable. */
Cube coordinate_kind_example(CoordinateKind coordinate_kind, int value);

/* False if out of memory. */
bool coordinate_init(Coordinate *coordinate, CoordinateKind coordinate_kind);
void coordinate_free(Coordinate *coordinate);

#endif
