/* The estimates that need no table. None counts the blank as a tile.
 *
 * Each has a value, and the change to it if the tile at `cell` slides into the blank. */
#ifndef LOYD_TILE_HEURISTIC_MANHATTAN_H
#define LOYD_TILE_HEURISTIC_MANHATTAN_H

#include <stdlib.h>

#include "tile/board/position.h"

/* Each cell's column and row, which would otherwise take a division. */
typedef struct {
    uint8_t column, row;
} Coordinates;

/* To be freed; NULL if out of memory. */
Coordinates *coordinates_new(Shape shape);

static inline int coordinates_distance(Coordinates a, Coordinates b) {
    return abs(a.column - b.column) + abs(a.row - b.row);
}

/* How many tiles are not at home. */
int misplaced_value(const Position *position);

static inline int misplaced_change(const Position *position, int cell) {
    return (position->homes[cell] == cell) - (position->homes[cell] == position->blank);
}

/* The value is position_manhattan. */
static inline int manhattan_change(const Coordinates *coordinates, const Position *position,
                                   int cell) {
    Coordinates home = coordinates[position->homes[cell]];
    return coordinates_distance(coordinates[position->blank], home) -
           coordinates_distance(coordinates[cell], home);
}

/* The Manhattan distance, plus 2 for each tile that must leave its home row or column to let the
 * others there pass (Hansson, Mayer and Yung 1992). */
int linear_conflict_value(const Coordinates *coordinates, const Position *position);
int linear_conflict_change(const Coordinates *coordinates, const Position *position, int cell);

#endif
