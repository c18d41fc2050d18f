/* Why a board can or cannot reach its goal, by the rule that lectures teach. */
#ifndef LOYD_TILE_SOLVE_SOLVABILITY_TEXT_H
#define LOYD_TILE_SOLVE_SOLVABILITY_TEXT_H

#include "text/result.h"
#include "tile/board/board.h"

/* Counted from 1. */
static inline int blank_row_from_bottom(const Board *board) {
    return board->shape.height - board->blank / board->shape.width;
}

/* Adds "solvable_for" and "explanation". `inversions` is what parity_inversions gives. */
void solvability_text_add(Result *result, const Board *board, const Board *goal, int inversions);

#endif
