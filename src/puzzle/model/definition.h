/* A puzzle as its author defines it: named sets of pieces, a solved position and named moves. */
#ifndef LOYD_PUZZLE_MODEL_DEFINITION_H
#define LOYD_PUZZLE_MODEL_DEFINITION_H

#include "puzzle/model/sticker.h"

/* Identical pieces are of one kind. */
typedef struct {
    int number;  /* the author's, counted from 0 */
    int modulus; /* its orientation counts modulo this */
} PieceKind;

/* Sticker t of slot i is number first + i * orientations + t. If the slot has a piece in
 * orientation o, which counts modulo k, the sticker's colour is that piece's first plus
 * (o + t) mod k. No two sets share a colour. */
typedef struct {
    char *name;
    int pieces, orientations;
    int first;
    int kind_count;
    PieceKind *kinds; /* the first colour of kind i is first + i * orientations */
} PieceSet;

typedef enum {
    MOVE_GENERATOR, /* a solution may use it, unless the user names others */
    MOVE_ROTATION,  /* of the whole puzzle */
    MOVE_ALIAS,     /* any other name that input may use */
} MoveKind;

typedef struct {
    char *name;
    MoveKind kind;
    Sticker *from;
} NamedMove;

typedef struct {
    char *name;
    int stickers, set_count, move_count, illegal_count;
    PieceSet *sets;
    Colour *solved;
    NamedMove *moves;
    Illegal *illegal; /* each colour of such a piece, on the first sticker of the slot */
} Definition;

/* The first rule that the position breaks; or NULL. */
const Illegal *definition_broken_rule(const Definition *definition, const Colour *position);

/* Accepts NULL. */
void definition_free(Definition *definition);

#endif
