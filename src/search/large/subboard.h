/* A rectangle of a board, seen with one of its four sides as the top row, so that one piece of code
 * can work along any side. Boards are solved by peeling such rows off until few cells are left. */
#ifndef LOYD_SEARCH_LARGE_SUBBOARD_H
#define LOYD_SEARCH_LARGE_SUBBOARD_H

#include <stdlib.h>

#include "board/position.h"

typedef struct {
    int x, y;
} Point;

typedef struct {
    int origin;       /* the cell at the top left */
    int across, down; /* what a step to the right, and a step down, add to a cell */
    int width, height;
} Frame;

static inline int point_distance(Point a, Point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static inline Frame frame_whole(Shape shape) {
    return (Frame){0, 1, shape.width, shape.width, shape.height};
}

static inline int frame_cell(const Frame *frame, Point point) {
    return frame->origin + point.x * frame->across + point.y * frame->down;
}

static inline Frame frame_without_top(Frame frame) {
    frame.origin += frame.down;
    frame.height--;
    return frame;
}

static inline Frame frame_mirrored(Frame frame) {
    frame.origin = frame_cell(&frame, (Point){frame.width - 1, 0});
    frame.across = -frame.across;
    return frame;
}

/* The inverse of frame_cell. */
Point frame_point(const Frame *frame, Shape shape, int cell);

/* Where the tile lies whose home is `home`. */
Point frame_find(const Frame *frame, const Position *position, Point home);

/* How many tiles are home at the left of the top row. */
int frame_placed(const Frame *frame, const Position *position);

/* What is left when all solved outer rows and columns are peeled off, down to two of each. It holds
 * the blank's home, and is turned so that its top row is the one to solve next: a short side, far
 * from that home. */
Frame frame_unsolved(Frame frame, const Position *position);

#endif
