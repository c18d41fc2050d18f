/* The constructive method, as people solve: finish an outer row or column, tile by tile, and never
 * touch it again. Its time is linear in the moves that it makes. */
#ifndef LOYD_TILE_LARGE_ROW_BY_ROW_H
#define LOYD_TILE_LARGE_ROW_BY_ROW_H

#include "tile/board/moves.h"
#include "tile/large/subboard.h"

/* Appends a solution of `start`, which must be solvable. False, with the sequence as it was, only
 * if out of memory. */
bool row_by_row(const Position *start, Moves *moves);

/* One stage of it, played on `position` and appended to `moves`. The first `fixed` tiles of the
 * subboard's top row are home, and at least two follow. It places the next, or both if only two are
 * left. The subboard is one from subboard_unsolved, mirrored or not, with more than two rows. False
 * if out of memory. */
bool row_by_row_extend(Position *position, Subboard subboard, int fixed, Moves *moves);

#endif
