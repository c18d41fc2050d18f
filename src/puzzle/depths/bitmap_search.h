/* Counts the depths of a puzzle with a bit for every combination of its factors. */
#ifndef LOYD_PUZZLE_DEPTHS_BITMAP_SEARCH_H
#define LOYD_PUZZLE_DEPTHS_BITMAP_SEARCH_H

#include "puzzle/depths/factors.h"
#include "puzzle/depths/histogram.h"

/* The positions seen, the last level and the next. */
enum { BITMAPS = 3 };

/* Returns whether the count is complete. */
bool bitmap_search(const Puzzle *puzzle, const Factors *factors, int threads, Effort *effort,
                   Depths *depths);

#endif
