/* A rectangle of a board, seen with one of its four sides as the top row, so that one piece of code
 * can work along any side. Boards are solved by peeling such rows off until few cells are left. */
#ifndef LOYD_TILE_LARGE_SUBBOARD_H
#define LOYD_TILE_LARGE_SUBBOARD_H

#include <stdlib.h>

#include "tile/board/position.h"

enum { SIDES = 4 };

typedef struct {
    int x, y;
} Point;

typedef struct {
    int origin;       /* the cell at the top left */
    int across, down; /* what a step to the right, and a step down, add to a cell */
    int width, height;
} Subboard;

static inline int point_distance(Point a, Point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static inline Subboard subboard_whole(Shape shape) {
    return (Subboard){0, 1, shape.width, shape.width, shape.height};
}

static inline int subboard_cell(const Subboard *subboard, Point point) {
    return subboard->origin + point.x * subboard->across + point.y * subboard->down;
}

static inline Subboard subboard_without_top(Subboard subboard) {
    subboard.origin += subboard.down;
    subboard.height--;
    return subboard;
}

static inline Subboard subboard_mirrored(Subboard subboard) {
    subboard.origin = subboard_cell(&subboard, (Point){subboard.width - 1, 0});
    subboard.across = -subboard.across;
    return subboard;
}

/* With its right side as the top row. */
static inline Subboard subboard_turned(Subboard subboard) {
    return (Subboard){subboard_cell(&subboard, (Point){subboard.width - 1, 0}), subboard.down,
                      -subboard.across, subboard.height, subboard.width};
}

/* The inverse of subboard_cell. */
Point subboard_point(const Subboard *subboard, Shape shape, int cell);

/* Where the tile lies whose home is `home`. */
Point subboard_find(const Subboard *subboard, const Position *position, Point home);

/* How many tiles are home at the left of the top row. */
int subboard_placed(const Subboard *subboard, const Position *position);

/* What is left when all solved outer rows and columns are peeled off, down to two of each. It holds
 * the blank's home, and is turned so that its top row is the one to solve next: a short side, far
 * from that home. */
Subboard subboard_unsolved(Subboard subboard, const Position *position);

#endif
