/* A position or a move as it is written, in either format: a numbered piece for each slot. */
#ifndef LOYD_PUZZLE_NOTATION_PATTERN_H
#define LOYD_PUZZLE_NOTATION_PATTERN_H

#include "puzzle/model/definition.h"
#include "puzzle/notation/source.h"

enum { MAX_SETS = 255 };

typedef struct {
    int number; /* from 0 */
    int orientation;
    int modulus; /* 0 if it is not stated */
} Piece;

typedef struct {
    const Definition *definition;
    int base;            /* the number that the text gives to piece 0 */
    Text rows[MAX_SETS]; /* where each set's pieces are written; empty if it is left out */
    Piece pieces[];      /* a set's start at its `first` */
} Pattern;

typedef enum {
    ROW_PIECES,
    ROW_ORIENTATIONS,
    ROW_ORIENTATIONS_OR_IGNORED, /* with ? for the modulus 1 */
    ROW_MODULI
} Row;

/* The identity, to be released with free(). NULL, with the error, if out of memory. */
Pattern *pattern_new(const Definition *definition, Error *error);

static inline Piece *pattern_pieces(Pattern *pattern, const PieceSet *set) {
    return pattern->pieces + set->first;
}

static inline bool pattern_has(const Pattern *pattern, const PieceSet *set) {
    return pattern->rows[set - pattern->definition->sets].size;
}

/* Points at the set's pieces, if they are written. */
void pattern_point(const Pattern *pattern, const PieceSet *set, Source *source);

/* Reads a number for each slot, from a part of the source in which spaces or commas part them. */
bool pattern_read_row(Pattern *pattern, const PieceSet *set, Row row, Text text, Source *source);

/* The set with that name; or NULL. */
const PieceSet *set_named(const Definition *definition, Text name);

/* Likewise, but fails if there is none, or if the pattern has it already. */
const PieceSet *pattern_next_set(const Pattern *pattern, Text name, Error *error);

static inline Excerpt set_name(const PieceSet *set) {
    return excerpt(text_of(set->name));
}

#endif
