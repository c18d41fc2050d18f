/* Boards, as checkpoints and messages hold them. */
#ifndef LOYD_TILE_SOLVE_SERIALIZE_H
#define LOYD_TILE_SOLVE_SERIALIZE_H

#include "run/wire.h"
#include "tile/board/rules.h"

void put_board(WireOut *out, const Board *board);

/* The caller's to free; NULL on failure. */
Board *get_board(WireIn *in);

/* For a goal of their shape. NULL on failure. */
void put_rules(WireOut *out, const Rules *rules);
Rules *get_rules(WireIn *in, const Board *goal);

#endif
