/* Counts the depths of any puzzle, by keeping the keys of its last levels. Every move has its
 * inverse, so no older position can come up again (Korf and others 2005). */
#ifndef LOYD_PUZZLE_DEPTHS_FRONTIER_SEARCH_H
#define LOYD_PUZZLE_DEPTHS_FRONTIER_SEARCH_H

#include "puzzle/depths/histogram.h"
#include "puzzle/model/puzzle.h"

/* Returns whether the count is complete. It ends after a level of more than `max_level` positions,
 * with no limit reached. */
bool frontier_search(const Puzzle *puzzle, uint64_t max_level, int threads, Effort *effort,
                     Depths *depths);

#endif
