/* Solids whose layers turn, with their moves worked out by rotating vectors. */
#ifndef LOYD_PUZZLE_BUILT_IN_TWISTY_H
#define LOYD_PUZZLE_BUILT_IN_TWISTY_H

#include "text/text.h"

typedef struct {
    int x, y, z;
} Vector;

typedef struct {
    char letter;
    Vector normal;
} SolidFace;

/* A slot is a word of the faces that it has a sticker on, anticlockwise. It lies at the sum of
 * their normals times `reach`, and a small letter adds that face's normal once. */
typedef struct {
    const char *name;
    int reach, orientations;
    int alike; /* each that many slots in turn hold identical pieces */
    const char *slots;
} TwistySet;

/* Each name turns the slots whose product with its axis is from `low` to `high`. An axis is a word
 * of one face, for a quarter turn, or of the three at a corner, for a third. A turn is clockwise
 * as seen from there. */
typedef struct {
    const char *names, *axes;
    int low, high;
} TwistyMoves;

/* Each list ends with zeros. */
typedef struct {
    const SolidFace *faces;
    const TwistySet *sets;
    const TwistyMoves *moves;
    int generators; /* how many of the names, from the first */
} Twisty;

extern const Twisty twisty_2x2x2, twisty_3x3x3, twisty_4x4x4, twisty_pyraminx, twisty_skewb;

/* Adds its sets, solved position and moves to a .tws file. */
void twisty_write(Buffer *out, const Twisty *twisty);

#endif
