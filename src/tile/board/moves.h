/* Moves as the blank's steps: each is a Direction. */
#ifndef LOYD_TILE_BOARD_MOVES_H
#define LOYD_TILE_BOARD_MOVES_H

#include <stddef.h>

#include "graph/moves.h"
#include "tile/board/board.h"

/* The order in which a node's children are generated. */
typedef struct {
    uint8_t directions[DIRECTIONS];
} MoveOrder;

#define USUAL_ORDER ((MoveOrder){{LEFT, RIGHT, DOWN, UP}})

static inline MoveOrder order_reversed(MoveOrder order) {
    const uint8_t *directions = order.directions;
    return (MoveOrder){{directions[3], directions[2], directions[1], directions[0]}};
}

/* Turns the moves into those that undo them. */
void moves_reverse(Moves *moves);

/* Plays the moves up to the first that would leave the board; returns how many it played. */
size_t moves_play(const Moves *moves, Board *board);

#endif
