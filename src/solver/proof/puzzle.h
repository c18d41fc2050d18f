/* The kinds of puzzle that share task sets, messages and checkpoints. */
#ifndef LOYD_SOLVER_PROOF_PUZZLE_H
#define LOYD_SOLVER_PROOF_PUZZLE_H

#include "cube/cube.h"

typedef enum { PUZZLE_BOARD, PUZZLE_CUBE } Puzzle;

/* Each step of its Moves is below this. */
static inline int puzzle_move_codes(Puzzle puzzle) {
    return puzzle == PUZZLE_CUBE ? FACE_MOVES : DIRECTIONS;
}

#endif
