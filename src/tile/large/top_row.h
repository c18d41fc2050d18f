/* A subboard whose top row is being solved from the left, and where the blank may go meanwhile. */
#ifndef LOYD_TILE_LARGE_TOP_ROW_H
#define LOYD_TILE_LARGE_TOP_ROW_H

#include "tile/large/subboard.h"

/* The corner, two cells wide and three high at the right end of the top row, is small enough to
 * search blindly, and large enough to order any two tiles. */
enum { CORNER_WIDTH = 2, CORNER_HEIGHT = 3, CORNER_CELLS = CORNER_WIDTH * CORNER_HEIGHT };
enum { CORNER_DIAMETER = 21 };

typedef struct {
    Position *position;
    Subboard subboard;
    int fixed; /* cells at the left of the top row that the blank must keep out of */
} TopRow;

static inline Point point_neighbour(Point point, Direction direction) {
    return (Point){point.x + (direction == RIGHT) - (direction == LEFT),
                   point.y + (direction == DOWN) - (direction == UP)};
}

static inline Point top_row_blank(const TopRow *row) {
    return subboard_point(&row->subboard, row->position->shape, row->position->blank);
}

static inline Point top_row_find(const TopRow *row, Point home) {
    return subboard_find(&row->subboard, row->position, home);
}

static inline bool is_free(const TopRow *row, Point point) {
    return point.y >= 0 && point.y < row->subboard.height && point.x < row->subboard.width &&
           point.x >= (point.y ? 0 : row->fixed);
}

static inline bool in_corner(const TopRow *row, Point point) {
    return point.x >= row->subboard.width - CORNER_WIDTH && point.y < CORNER_HEIGHT;
}

/* Whether the blank and the last two tiles of the top row are all in the corner. */
bool corner_holds_pair(const TopRow *row);

/* Whether the corner's top `rows` are solved. */
bool corner_solved(const TopRow *row, int rows);

/* The fewest steps in the corner that solve its top `rows`, whose tiles are in it, as is the blank.
 * None of its cells is fixed. The blank's points go to `path`; the position is left as it was. */
int corner_search(const TopRow *row, int rows, Point path[CORNER_DIAMETER]);

#endif
