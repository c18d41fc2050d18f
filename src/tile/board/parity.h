/* Which boards can reach which. On every rectangle exactly half of the arrangements reach a given
 * goal (Johnson and Story 1879). Board and goal must have the same shape. */
#ifndef LOYD_TILE_BOARD_PARITY_H
#define LOYD_TILE_BOARD_PARITY_H

#include "tile/board/board.h"

/* In time linear in the cells. */
bool parity_solvable(const Board *board, const Board *goal);

/* Counts the pairs of tiles that stand in the opposite reading order to the goal's; the blank is no
 * tile. Unless NULL, `per_tile` gets cells - 1 counts: for each tile in reading order, the later
 * ones that the goal puts before it. */
int parity_inversions(const Board *board, const Board *goal, uint16_t *per_tile);

#endif
