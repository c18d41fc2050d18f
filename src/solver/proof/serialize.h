/* Boards and moves, as checkpoints and messages hold them. */
#ifndef LOYD_SOLVER_PROOF_SERIALIZE_H
#define LOYD_SOLVER_PROOF_SERIALIZE_H

#include "solver/proof/puzzle.h"
#include "store/wire.h"

/* What is read is the caller's to free, even if reading fails. */
void put_moves(WireOut *out, const Moves *moves);
Moves get_moves(WireIn *in, Puzzle puzzle);

void put_board(WireOut *out, const Board *board);

/* NULL on failure. */
Board *get_board(WireIn *in);

#endif
