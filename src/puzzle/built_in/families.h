/* Puzzles of numbered pieces that come in many sizes. Each function adds the set, the solved
 * position and the moves to a .tws file, and returns how many of the first moves are generators. */
#ifndef LOYD_PUZZLE_BUILT_IN_FAMILIES_H
#define LOYD_PUZZLE_BUILT_IN_FAMILIES_H

#include "text/text.h"

/* The largest sizes for which the generators' powers stay within MAX_PUZZLE_MOVES, and the pieces
 * within a set. */
enum { MAX_FAMILY_PIECES = 255, MAX_LOOPOVER_SIDE = 11 };

/* Slots run down from the top. 3F flips the first three. */
int pancake_write(Buffer *out, int pancakes);

/* F reverses the first slots, and R moves every token back by one. */
int topspin_write(Buffer *out, int tokens, int reversed);

/* Slots run along the rows. 1R and 1L shift the first row; 1D and 1U the first column. */
int loopover_write(Buffer *out, int width, int height);

#endif
