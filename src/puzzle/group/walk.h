/* Scrambles that keep to legal positions, which a word table does not. */
#ifndef LOYD_PUZZLE_GROUP_WALK_H
#define LOYD_PUZZLE_GROUP_WALK_H

#include "graph/moves.h"
#include "puzzle/depths/enumeration.h"

/* Each fills the empty `scramble`. */

/* A shortest way to a uniformly random position of a complete enumeration. */
bool walk_to_any(Enumeration *all, Random *random, Moves *scramble);

/* Many random moves, of which no two neighbours could be merged unless there is no other choice. */
bool walk_at_random(const Puzzle *puzzle, Random *random, Effort *effort, Moves *scramble);

#endif
