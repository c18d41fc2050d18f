/* Why a board can or cannot reach its goal, by the rule that lectures teach. */
#ifndef LOYD_TILE_SOLVE_SOLVABILITY_TEXT_H
#define LOYD_TILE_SOLVE_SOLVABILITY_TEXT_H

#include "text/result.h"
#include "tile/board/rules.h"
#include "tile/notation/labels.h"

/* Counted from 1. */
static inline int blank_row_from_bottom(const Board *board) {
    return board->shape.height - board->blank / board->shape.width;
}

/* Adds "explanation", and "solvable_for" unless the tiles have `names`. That and `rules` may be
 * NULL. */
void solvability_text_add(Result *result, const Board *board, const Board *goal, const Rules *rules,
                          const Labels *names);

#endif
