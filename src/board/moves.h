/* A sequence of the blank's steps. */
#ifndef LOYD_BOARD_MOVES_H
#define LOYD_BOARD_MOVES_H

#include <stddef.h>

#include "board/board.h"

/* {0} is the empty sequence. Each step is a Direction. */
typedef struct {
    uint8_t *steps;
    size_t count, capacity;
} Moves;

/* False if out of memory. */
bool moves_add(Moves *moves, Direction direction);

/* Makes the empty sequence `copy` equal to `moves`; false, leaving it empty, if out of memory. */
bool moves_copy(Moves *copy, const Moves *moves);

/* Leaves the empty sequence. */
void moves_free(Moves *moves);

/* Turns the moves into those that undo them. */
void moves_reverse(Moves *moves);

/* Plays the moves up to the first that would leave the board; returns how many it played. */
size_t moves_play(const Moves *moves, Board *board);

#endif
