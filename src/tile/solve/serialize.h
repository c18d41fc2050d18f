/* Boards, as checkpoints and messages hold them. */
#ifndef LOYD_TILE_SOLVE_SERIALIZE_H
#define LOYD_TILE_SOLVE_SERIALIZE_H

#include "run/wire.h"
#include "tile/board/board.h"

void put_board(WireOut *out, const Board *board);

/* The caller's to free; NULL on failure. */
Board *get_board(WireIn *in);

#endif
