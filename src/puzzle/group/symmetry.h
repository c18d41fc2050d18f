/* The symmetries of a puzzle, found from its moves: rotations, mirrors and any others.
 *
 * A symmetry renames the moves, and takes each position to one at the same distance from the goal:
 * image[stickers[i]] = colours[position[i]]. It takes the goal to the goal, legal positions to
 * legal ones, and a position after move m to its image after moves[m]. */
#ifndef LOYD_PUZZLE_GROUP_SYMMETRY_H
#define LOYD_PUZZLE_GROUP_SYMMETRY_H

#include "puzzle/group/symmetry_list.h"

/* The work is bounded, so it may be a subgroup of them all; but always the same for a puzzle. NULL
 * if out of memory. */
Symmetries *symmetries_new(const Puzzle *puzzle);

#endif
