/* The estimates that need no table. None counts the blank as a tile.
 *
 * Each has a value, and the change to it if the tile at `cell` slides into the blank. */
#ifndef LOYD_HEURISTIC_MANHATTAN_H
#define LOYD_HEURISTIC_MANHATTAN_H

#include <stdlib.h>

#include "board/position.h"

/* Each cell's column and row, which would otherwise take a division. */
typedef struct {
    uint8_t column, row;
} Spot;

/* To be freed; NULL if out of memory. */
Spot *spots_new(Shape shape);

static inline int spots_distance(Spot a, Spot b) {
    return abs(a.column - b.column) + abs(a.row - b.row);
}

/* How many tiles are not at home. */
int misplaced_value(const Position *position);

static inline int misplaced_change(const Position *position, int cell) {
    return (position->homes[cell] == cell) - (position->homes[cell] == position->blank);
}

/* The value is position_manhattan. */
static inline int manhattan_change(const Spot *spots, const Position *position, int cell) {
    Spot home = spots[position->homes[cell]];
    return spots_distance(spots[position->blank], home) - spots_distance(spots[cell], home);
}

/* The Manhattan distance, plus 2 for each tile that must leave its home row or column to let the
 * others there pass (Hansson, Mayer and Yung 1992). */
int linear_conflict_value(const Spot *spots, const Position *position);
int linear_conflict_change(const Spot *spots, const Position *position, int cell);

#endif
