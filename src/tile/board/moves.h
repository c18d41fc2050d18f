/* Moves as the blank's steps: each is a Direction. */
#ifndef LOYD_TILE_BOARD_MOVES_H
#define LOYD_TILE_BOARD_MOVES_H

#include <stddef.h>

#include "graph/moves.h"
#include "tile/board/board.h"

/* Turns the moves into those that undo them. */
void moves_reverse(Moves *moves);

/* Plays the moves up to the first that would leave the board; returns how many it played. */
size_t moves_play(const Moves *moves, Board *board);

#endif
