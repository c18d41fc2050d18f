/* Sets of cells, one bit each, on boards small enough for that. */
#ifndef LOYD_TILE_BOARD_CELLS_H
#define LOYD_TILE_BOARD_CELLS_H

#include "tile/board/symmetry.h"

typedef uint64_t Cells;

enum { MAX_SET_CELLS = 64 };

/* The sets that shifting a set around a shape needs. */
typedef struct {
    int width;
    Cells all;
    Cells dark;                 /* the cells of one colour, as on a chessboard */
    Cells can_step[DIRECTIONS]; /* the cells with a neighbour in that direction */
} Grid;

static inline Cells cell_set(int cell) {
    return (Cells)1 << cell;
}

static inline bool cells_have(Cells cells, int cell) {
    return cells >> cell & 1;
}

/* Written out because the builtin is a library call where the CPU may lack the instruction;
 * compilers know this form, and use the instruction where they may. */
static inline int cells_count(Cells cells) {
    cells -= cells >> 1 & 0x5555555555555555;
    cells = (cells & 0x3333333333333333) + (cells >> 2 & 0x3333333333333333);
    return (int)(((cells + (cells >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

/* How many of `cells` come before `cell`. */
static inline int cells_before(Cells cells, int cell) {
    return cells_count(cells & (cell_set(cell) - 1));
}

/* The first cell of a set that isn't empty. */
static inline int cells_first(Cells cells) {
    return __builtin_ctzll(cells);
}

/* The cells that are one step in that direction from `cells`. */
static inline Cells cells_step(const Grid *grid, Cells cells, Direction direction) {
    int distance = direction == LEFT || direction == RIGHT ? 1 : grid->width;
    cells &= grid->can_step[direction];
    return direction == LEFT || direction == UP ? cells >> distance : cells << distance;
}

Grid grid_of(Shape shape);

/* The cells of `open` that can be reached from `cell` without leaving it. */
Cells cells_region(const Grid *grid, Cells open, int cell);

Cells cells_turned(Symmetry symmetry, Shape shape, Cells cells);

/* Lists all cells along a path that winds through bands of rows, a column at a time. The first band
 * has `first` rows, and the others `rows`. */
void winding_path(Shape shape, int first, int rows, int path[MAX_SET_CELLS]);

#endif
