/* Coordinates: one aspect of a cube as a small number, which is 0 when solved and follows a twist
 * by one look-up. */
#ifndef LOYD_CUBE_COORDINATE_H
#define LOYD_CUBE_COORDINATE_H

#include <stddef.h>

#include "cube/cube.h"

/* Phase 2 keeps to the group of U, D and the half turns, where the first three aspects are 0. */
typedef enum {
    ASPECT_TWIST,        /* of the corners */
    ASPECT_FLIP,         /* of the edges */
    ASPECT_SLICE,        /* which slots hold FR, FL, BL and BR */
    ASPECT_CORNER_ORDER, /* their permutation */
    ASPECT_SLICE_PLACES, /* the slice, and the order of its edges */
    ASPECT_SLICE_ORDER,  /* in phase 2, where it equals the last */
    ASPECT_EDGE_ORDER,   /* in phase 2: of the other eight edges */
    ASPECTS
} Aspect;

/* One bit for each twist. */
enum { PHASE_2_TWISTS = 0227227 };

typedef struct {
    Aspect aspect;
    int size;
    uint32_t twists; /* those that it can follow */
    uint16_t (*next)[TWISTS];
} Coordinate;

int aspect_of(Aspect aspect, const Cube *cube);

/* Some arrangement with that value; it may be unsolvable. */
Cube aspect_example(Aspect aspect, int value);

/* False if out of memory. */
bool coordinate_init(Coordinate *coordinate, Aspect aspect);
void coordinate_free(Coordinate *coordinate);

#endif
