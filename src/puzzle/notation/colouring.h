/* From the pieces of a pattern to the colours of stickers. */
#ifndef LOYD_PUZZLE_NOTATION_COLOURING_H
#define LOYD_PUZZLE_NOTATION_COLOURING_H

#include "puzzle/notation/pattern.h"

/* The index of the kind with that number; or -1. */
int kind_numbered(const PieceSet *set, int number);

static inline Colour kind_colour(const PieceSet *set, int kind, int turns) {
    return (Colour)(set->first + kind * set->orientations + turns);
}

/* What a position has in a slot. */
int kind_at(const PieceSet *set, const Colour *position, int slot);
Piece piece_at(const PieceSet *set, const Colour *position, int slot);

/* Each piece must be of one of the set's kinds. */
void colour_set(const PieceSet *set, const Piece *pieces, Colour *position);

/* Fails unless they are as many of each number as the solved position has. */
bool check_pieces(const Pattern *pattern, const PieceSet *set, Error *error);

bool fail_disagreement(const Pattern *pattern, const PieceSet *set, int number, Error *error);

bool check_legal(const Definition *definition, const Colour *position, const char *name,
                 Error *error);

/* Fails unless the pattern has the definition's pieces, and is legal. */
bool colour_position(Pattern *pattern, Colour *position, Source *source);

#endif
