/* The standard goals. Any board can be a goal. */
#ifndef LOYD_TILE_BOARD_GOAL_H
#define LOYD_TILE_BOARD_GOAL_H

#include "tile/board/board.h"

typedef enum {
    GOAL_LAST,  /* tiles in reading order, then the blank */
    GOAL_FIRST, /* the blank, then the tiles in reading order */
    GOAL_SNAIL, /* tiles in a clockwise spiral from the top left corner, then the blank */
    STANDARD_GOALS
} StandardGoal;

const char *goal_name(StandardGoal goal);

/* NULL if out of memory. */
Board *goal_board(StandardGoal goal, Shape shape);

#endif
