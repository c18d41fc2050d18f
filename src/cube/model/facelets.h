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

static inline int centre_of(int face) {
    return face * FACE_FACELETS + FACE_FACELETS / 2;
}

/* ---- The facelets of slots, which here are the corners' and then the edges' ---- */

enum { SLOTS = CORNERS + EDGES, MOST_SLOT_FACELETS = 3 };

static inline int slot_facelets(int slot) {
    return slot < CORNERS ? 3 : 2;
}

/* The number of one of them, counted clockwise. */
int slot_place(int slot, int facelet);

typedef struct {
    char text[MOST_SLOT_FACELETS + 1];
} SlotLetters;

/* Its faces, such as "URF"; and what those facelets show there. */
SlotLetters slot_name(int slot);
SlotLetters slot_colours(const Facelets *facelets, int slot);

/* A *sticker* has the number of the facelet where it lies on the solved cube. */
typedef struct {
    uint8_t at[FACELETS];
} Stickers;

Stickers stickers_of(const Cube *cube);

#endif
