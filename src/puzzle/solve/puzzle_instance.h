/* What is asked of a puzzle, and the start of its answer. */
#ifndef LOYD_PUZZLE_SOLVE_PUZZLE_INSTANCE_H
#define LOYD_PUZZLE_SOLVE_PUZZLE_INSTANCE_H

#include "graph/moves.h"
#include "puzzle/solve/puzzle_wire.h"
#include "text/result.h"

/* A position to solve. All of it is borrowed, and must outlive its job. */
typedef struct {
    const Definition *definition;
    const MoveSet *move_set;
    const Colour *goal; /* on the definition's stickers */
    const Puzzle *puzzle;
    PuzzleHash hash;

    const char *source;     /* may be NULL */
    const char *text;       /* of the position, for the result */
    const Colour *given;    /* on the definition's stickers; legal */
    const Colour *position; /* on the puzzle's */
    const Moves *solution;  /* any that is known, however long; may be NULL */
} PuzzleInstance;

/* Starts a result with the "source", "puzzle" and "position". */
Result *puzzle_instance_result(const PuzzleInstance *instance, loyd_status status,
                               const char *word);

#endif
