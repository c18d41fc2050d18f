/* Boards, and the blank's steps on them. Cells are numbered in reading order from 0. */
#ifndef LOYD_TILE_BOARD_BOARD_H
#define LOYD_TILE_BOARD_BOARD_H

#include <stdbool.h>
#include <stdint.h>

enum { MIN_SIDE = 2, MAX_SIDE = 100, MAX_CELLS = MAX_SIDE * MAX_SIDE, NO_CELL = -1 };

typedef struct {
    int width, height;
} Shape;

/* Where the blank goes, in the order that lectures try them. */
typedef enum { LEFT, RIGHT, DOWN, UP, DIRECTIONS } Direction;

typedef uint16_t Tile;

/* `tiles` is a permutation of 0 to cells - 1, with 0 at cell `blank`. Released with free(). */
typedef struct {
    Shape shape;
    int blank;
    Tile tiles[];
} Board;

static inline int shape_cells(Shape shape) {
    return shape.width * shape.height;
}

static inline bool shape_equal(Shape a, Shape b) {
    return a.width == b.width && a.height == b.height;
}

static inline Direction opposite(Direction direction) {
    return (Direction)(direction ^ 1);
}

static inline char direction_letter(Direction direction) {
    return "LRDU"[direction];
}

/* What a step adds to the blank's cell, for loops that know which steps stay on the board. */
typedef struct {
    int toward[DIRECTIONS];
} Offsets;

static inline Offsets shape_offsets(Shape shape) {
    return (Offsets){{[LEFT] = -1, [RIGHT] = 1, [DOWN] = shape.width, [UP] = -shape.width}};
}

/* NO_CELL if that is off the board. */
int shape_neighbour(Shape shape, int cell, Direction direction);

/* Steps between two cells. */
int shape_distance(Shape shape, int a, int b);

/* From tiles that are known to be a permutation. These two return NULL if out of memory. */
Board *board_new(Shape shape, const Tile *tiles);
Board *board_copy(const Board *board);

bool board_equal(const Board *a, const Board *b);

/* Moves the blank; false, with the board unchanged, if it would leave. */
bool board_step(Board *board, Direction direction);

#endif
