/* A definition that is being read, with the checks and limits that both formats share. */
#ifndef LOYD_PUZZLE_NOTATION_DRAFT_H
#define LOYD_PUZZLE_NOTATION_DRAFT_H

#include "puzzle/notation/algorithm.h"
#include "puzzle/notation/pattern.h"

enum { MAX_PIECES = 1024, MAX_ORIENTATIONS = 255, MAX_NAMED_MOVES = 1024, MAX_ILLEGAL = 4096 };

/* A move that is defined by others, which may come later. */
typedef struct {
    char *text; /* NULL if it is not such a move */
    LineCounter place;
    int start, end; /* of its moves, among those of all derivations */
} Derivation;

typedef struct {
    Definition *definition;
    Source *source;
    Derivation derivations[MAX_NAMED_MOVES];
} Draft;

/* NULL, with the source's error, if out of memory. */
Draft *draft_new(Source *source);

/* Frees the definition too, unless that was taken and set to NULL. */
void draft_free(Draft *draft);

/* All of these fail with the source's error. Sets must be added before any pattern is made. */
bool draft_set_name(Draft *draft, Text name);
bool draft_add_set(Draft *draft, Text name, Text pieces, Text orientations);
bool draft_set_solved(Draft *draft, Pattern *pattern);

/* A move with the name of a rotation is one. With `twists_on_leaving`, an orientation belongs to
 * the slot that a piece leaves, and not to the one that it enters. */
bool draft_add_move(Draft *draft, Text name, Pattern *pattern, bool twists_on_leaving);
bool draft_add_derived(Draft *draft, Text name, MoveKind kind, Text algorithm);

#endif
