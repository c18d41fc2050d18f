/* A window of cells round the blank, with a cost for each step there, so that a search of it takes
 * the same time on a board of any size.
 *
 * Costs are changes of a potential: the sum over the tiles of a weight times the square of the
 * straight distance from home. As a square is convex, it pays to push a tile that has far to go at
 * the expense of one that is nearly there. To that is added a cost for the blank's own cell. */
#ifndef LOYD_TILE_LARGE_LOCAL_WINDOW_H
#define LOYD_TILE_LARGE_LOCAL_WINDOW_H

#include "tile/large/subboard.h"

enum { LOCAL_WINDOW_CELLS = 256, LOCAL_WINDOW_SIDE = 32 };

/* What the costs in a window favour. Points are those of the subboard that it is opened in. */
typedef struct {
    int side;  /* it has at most the cells of such a square */
    int fixed; /* cells at the left of the subboard's top row that the blank must keep out of */
    float row_decay; /* a tile weighs this times as much as one whose home is a row higher */
    float move_cost; /* the cost of a move, in typical steps */

    /* With a `target_weight` of 0, the blank's cell costs nothing. */
    Point target;
    int slack;           /* within this distance of the target, any cell is as good as another */
    float target_weight; /* the cost of each step further, in typical steps */
} Objective;

/* Cells are numbered in its own reading order, and tiles by the cell that they start on. */
typedef struct {
    Subboard subboard;
    int cells, blank;
    float move_cost;
    int16_t neighbours[LOCAL_WINDOW_CELLS][DIRECTIONS]; /* or NO_CELL */
    float blank_costs[LOCAL_WINDOW_CELLS];

    /* A tile's potential along an axis is weight * (place - home)^2. */
    float weights[LOCAL_WINDOW_CELLS];
    float homes[LOCAL_WINDOW_CELLS][2];
    float places[LOCAL_WINDOW_CELLS][2];
} LocalWindow;

void local_window_open(LocalWindow *window, const Position *position, const Subboard *subboard,
                       const Objective *objective);

/* The cell of the board. */
int local_window_cell(const LocalWindow *window, int cell);

static inline int direction_axis(Direction direction) {
    return (int)direction / 2;
}

/* How the potential changes when `tile` slides between two neighbours. */
static inline float local_window_change(const LocalWindow *window, int tile, int from, int to,
                                        int axis) {
    float before = window->places[from][axis];
    float after = window->places[to][axis];
    return window->weights[tile] * (after - before) *
           (after + before - 2 * window->homes[tile][axis]);
}

#endif
