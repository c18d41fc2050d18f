/* The rows and columns of a board: the lines that slides run along. */
#ifndef LOYD_TILE_BOARD_AXIS_H
#define LOYD_TILE_BOARD_AXIS_H

#include "tile/board/moves.h"

typedef enum { ROWS, COLUMNS, SLIDE_AXES } SlideAxis;

static inline SlideAxis axis_across(SlideAxis axis) {
    return (SlideAxis)(axis ^ 1);
}

/* The axis of the next slide, after that many that alternated from `first`. */
static inline SlideAxis axis_after(SlideAxis first, int slides) {
    return slides % 2 ? axis_across(first) : first;
}

static inline int shape_lines(Shape shape, SlideAxis axis) {
    return axis == ROWS ? shape.height : shape.width;
}

/* The row or the column that a cell is in. */
static inline int shape_line(Shape shape, SlideAxis axis, int cell) {
    return axis == ROWS ? cell / shape.width : cell % shape.width;
}

/* The blank's direction along a row or a column, toward its end or else its start. */
static inline Direction axis_direction(SlideAxis axis, bool forward) {
    if (axis == ROWS) return forward ? RIGHT : LEFT;
    return forward ? DOWN : UP;
}

/* Adds the steps that take the blank that many cells forward, or back if it is negative. False if
 * out of memory. */
static inline bool moves_add_slide(Moves *moves, SlideAxis axis, int cells) {
    for (int left = cells < 0 ? -cells : cells; left; left--)
        if (!moves_add(moves, axis_direction(axis, cells > 0))) return false;
    return true;
}

#endif
