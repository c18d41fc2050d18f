/* The kinds of puzzle that share task sets, messages and checkpoints. */
#ifndef LOYD_RUN_PUZZLE_H
#define LOYD_RUN_PUZZLE_H

#include "cube/model/cube.h"
#include "tile/board/moves.h"

typedef enum { PUZZLE_BOARD, PUZZLE_CUBE } Puzzle;

/* Each step of its Moves is below this. */
static inline int puzzle_move_codes(Puzzle puzzle) {
    return puzzle == PUZZLE_CUBE ? FACE_MOVES : DIRECTIONS;
}

#endif
