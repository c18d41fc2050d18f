/* A board in canonical form, as a search sees it: each tile is named by its home, the cell it has
 * in the goal. All goals with the blank in the same cell then look alike, and share their
 * tables. */
#ifndef LOYD_TILE_BOARD_POSITION_H
#define LOYD_TILE_BOARD_POSITION_H

#include "tile/board/board.h"

/* Released with free(). */
typedef struct {
    Shape shape;
    int blank;
    uint16_t homes[]; /* of what lies on each cell, the blank included */
} Position;

/* `board` and `goal` have the same shape. These four return NULL if out of memory. */
Position *position_new(const Board *board, const Board *goal);
Position *position_copy(const Position *position);

/* The puzzle of going from the goal back to `position`. Its solutions, undone, solve that. */
Position *position_reversed(const Position *position);

/* The smallest rectangle that holds the blank and all that is not at home, and a cell more on each
 * side. Its solutions solve `position`, though they may not be the shortest. */
Position *position_cropped(const Position *position);

/* Overwrites one of the board's shape with what position_new gives. */
void position_set(Position *position, const Board *board, const Board *goal);

/* The other way round: overwrites `board` with the one that `position` stands for. */
void position_lay(const Position *position, Board *board, const Board *goal);

/* Makes `to` equal to `from`, which has the same shape. */
void position_assign(Position *to, const Position *from);

/* The sum of the tiles' distances from home. */
int position_manhattan(const Position *position);

bool position_solved(const Position *position);

/* Slides the tile at `cell`, a neighbour of the blank. */
static inline void position_slide(Position *position, int cell) {
    uint16_t tile = position->homes[cell];
    position->homes[cell] = position->homes[position->blank];
    position->homes[position->blank] = tile;
    position->blank = cell;
}

/* Moves the blank, as board_step does. */
static inline bool position_step(Position *position, Direction direction) {
    int cell = shape_neighbour(position->shape, position->blank, direction);
    if (cell != NO_CELL) position_slide(position, cell);
    return cell != NO_CELL;
}

static inline int position_home(const Position *position) {
    return position->homes[position->blank];
}

/* The least length from `bound` up that a solution could have, given the search's step. That is 2
 * where the blank must end at its home, since each move takes it to a cell of the other colour. */
static inline int position_round_up(const Position *position, int bound, int step) {
    int blank_distance = shape_distance(position->shape, position->blank, position_home(position));
    return bound + (bound + blank_distance) % step;
}

#endif
