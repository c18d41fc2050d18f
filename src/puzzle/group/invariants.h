/* Two things that restrict a group, and are found without its chain: the *twist* of each orbit,
 * which is the sum of its orientations, and the parities of the orbits' permutations. */
#ifndef LOYD_PUZZLE_GROUP_INVARIANTS_H
#define LOYD_PUZZLE_GROUP_INVARIANTS_H

#include "puzzle/group/big_number.h"
#include "puzzle/model/puzzle.h"

/* Sets `reason` if they show that the position is unsolvable, and to NULL if not. */
bool invariants_check(const Puzzle *puzzle, const Colour *position, Effort *effort,
                      const char **reason);

/* How many permutations keep both as the moves do, or as they and the relabellings do. Most
 * puzzles' groups have them all. For effort_free. */
BigNumber *invariants_bound(const Puzzle *puzzle, bool relabelled, Effort *effort);

#endif
