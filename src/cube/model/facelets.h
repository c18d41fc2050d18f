/* A cube as its 54 facelets: the faces in the order URFDLB, each row by row as in the usual net. */
#ifndef LOYD_CUBE_MODEL_FACELETS_H
#define LOYD_CUBE_MODEL_FACELETS_H

#include "cube/model/cube.h"
#include "os/error.h"

enum { FACE_FACELETS = 9, FACELETS = FACES * FACE_FACELETS };

typedef struct {
    char letters[FACELETS + 1];
} Facelets;

/* Each facelet is named after the face whose centre has its colour. */
Facelets facelets_of(const Cube *cube);

/* Takes any six letters; the centres say which is which. The cube then has each piece once, but may
 * still have a flaw. */
bool facelets_read(const Facelets *facelets, Cube *cube, Error *error);

#endif
