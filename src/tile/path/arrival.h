/* Finds where moves first meet a goal's rules. */
#ifndef LOYD_TILE_PATH_ARRIVAL_H
#define LOYD_TILE_PATH_ARRIVAL_H

#include "tile/board/rules.h"

#define NO_ARRIVAL SIZE_MAX

/* How many cells hold something else than they must. */
int arrival_lacking(const Rules *rules, const Board *board);

/* The steps of the fewest whole moves after which the rules are met, or NO_ARRIVAL. The moves must
 * be legal from `start`. Takes linear time. */
size_t arrival_steps(const Rules *rules, Metric metric, const Board *start, const Moves *moves);

#endif
