/* The rows and columns of a board: the lines that slides run along. */
#ifndef LOYD_BOARD_AXIS_H
#define LOYD_BOARD_AXIS_H

#include "board/moves.h"

typedef enum { ROWS, COLUMNS, SLIDE_AXES } SlideAxis;

static inline SlideAxis axis_across(SlideAxis way) {
    return (SlideAxis)(way ^ 1);
}

/* The way of the next slide, after that many that took turns from `first`. */
static inline SlideAxis way_after(SlideAxis first, int slides) {
    return slides % 2 ? axis_across(first) : first;
}

static inline int shape_lines(Shape shape, SlideAxis way) {
    return way == ROWS ? shape.height : shape.width;
}

/* The row or the column that a cell is in. */
static inline int shape_line(Shape shape, SlideAxis way, int cell) {
    return way == ROWS ? cell / shape.width : cell % shape.width;
}

/* The way the blank goes along a row or a column, toward its end or else its start. */
static inline Direction axis_direction(SlideAxis way, bool forward) {
    if (way == ROWS) return forward ? RIGHT : LEFT;
    return forward ? DOWN : UP;
}

/* Adds the steps that take the blank that many cells forward, or back if it is negative. False if
 * out of memory. */
static inline bool moves_add_slide(Moves *moves, SlideAxis way, int cells) {
    for (int left = cells < 0 ? -cells : cells; left; left--)
        if (!moves_add(moves, axis_direction(way, cells > 0))) return false;
    return true;
}

#endif
