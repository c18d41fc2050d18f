/* A potential function for solving row by row with no memory of earlier moves.
 *
 * It depends on the position alone, and every solvable position but the goal has a step that lowers
 * it. So any moves that each lower it reach the goal. */
#ifndef LOYD_TILE_LARGE_POTENTIAL_H
#define LOYD_TILE_LARGE_POTENTIAL_H

#include "tile/board/metric.h"
#include "tile/board/position.h"

/* In time linear in the cells. The position, which must be solvable, is left as it was. */
uint64_t potential_of(Position *position);

/* Plays the move that lowers the potential most, and appends it. The position is not solved. False
 * if out of memory. */
bool potential_descend(Position *position, Metric metric, Moves *moves);

#endif
