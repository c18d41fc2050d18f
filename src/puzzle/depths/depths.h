/* How many positions lie at each distance from the goal. */
#ifndef LOYD_PUZZLE_DEPTHS_DEPTHS_H
#define LOYD_PUZZLE_DEPTHS_DEPTHS_H

#include "puzzle/depths/histogram.h"
#include "puzzle/model/puzzle.h"

/* Fails only if there is no memory even for the first level. */
bool depths_count(const Puzzle *puzzle, size_t max_bytes, int threads, Monitor *monitor,
                  Depths *depths, Error *error);

void depths_free(Depths *depths);

#endif
