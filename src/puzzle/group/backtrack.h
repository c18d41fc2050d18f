/* Which positions the group takes the goal to, by backtracking through its chain (Sims 1971).
 *
 * It has a choice only among stickers of an ambiguous colour (see relabelling.h). Most puzzles have
 * none, and then this is a plain sift. Illegal is ignored. */
#ifndef LOYD_PUZZLE_GROUP_BACKTRACK_H
#define LOYD_PUZZLE_GROUP_BACKTRACK_H

#include "puzzle/depths/effort.h"
#include "puzzle/model/puzzle.h"

typedef struct Backtrack Backtrack;

Backtrack *backtrack_new(const Puzzle *puzzle, Effort *effort);

/* Accepts NULL. */
void backtrack_free(Backtrack *self);

bool backtrack_reaches(Backtrack *self, const Colour *position, bool *reaches);

/* How many there are, in decimal. For effort_free. */
char *backtrack_count(Backtrack *self);

#endif
