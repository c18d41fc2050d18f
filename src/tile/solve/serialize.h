/* Boards and moves, as checkpoints and messages hold them. */
#ifndef LOYD_TILE_SOLVE_SERIALIZE_H
#define LOYD_TILE_SOLVE_SERIALIZE_H

#include "run/puzzle.h"
#include "run/wire.h"

/* What is read is the caller's to free, even if reading fails. */
void put_moves(WireOut *out, const Moves *moves);
Moves get_moves(WireIn *in, Puzzle puzzle);

void put_board(WireOut *out, const Board *board);

/* NULL on failure. */
Board *get_board(WireIn *in);

#endif
