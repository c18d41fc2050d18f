/* An abstraction gives each colour a label, and tells positions apart only by their labels. A
 * solution of a position also solves its abstraction, so any labels give a lower bound. */
#ifndef LOYD_PUZZLE_PDB_ABSTRACTION_H
#define LOYD_PUZZLE_PDB_ABSTRACTION_H

#include "puzzle/model/puzzle.h"

enum { MAX_LABELS = 256 };

/* An abstraction is an array of these, one for each colour. Each orbit's labels are numbered from 0
 * as they first appear, so equal abstractions are equal arrays. */
typedef uint8_t Label;

/* What the moves keep of an orbit, which makes its positions fewer. */
typedef struct {
    int first_colour, end_colour;
    int twist; /* the sum of its orientations stays the same modulo this */
    bool even; /* and so does the parity of its permutation */
} OrbitFacts;

typedef struct {
    const Puzzle *puzzle;
    OrbitFacts *orbits;
    uint16_t pairs[MAX_LABELS * MAX_LABELS]; /* scratch for joining; all 0 between calls */
} Abstractions;

/* NULL if out of memory. */
Abstractions *abstractions_new(const Puzzle *puzzle);
void abstractions_free(Abstractions *abstractions);

/* The abstraction in which colours are alike if their `groups` are. False if it would have too many
 * labels, here and below. */
bool abstraction_of(const Abstractions *abstractions, const int *groups, Label *labels);

/* The one that tells apart all that either does. */
bool abstraction_join(Abstractions *abstractions, const Label *a, const Label *b, Label *joined);

/* The number of its positions: exact for most, and never less. */
double abstraction_size(const Abstractions *abstractions, const Label *labels);

/* Lists the stickers of the orbits that it tells anything of, and returns their count. */
int abstraction_stickers(const Puzzle *puzzle, const Label *labels, Sticker *stickers);

#endif
