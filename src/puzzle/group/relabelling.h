/* A *relabelling* swaps identical pieces of the goal, or turns one in a way that does not show.
 *
 * If it normalises the group, adding it makes no new position reachable. Where all those of a kind
 * of piece are in the group, it does not matter which of them is taken for which. */
#ifndef LOYD_PUZZLE_GROUP_RELABELLING_H
#define LOYD_PUZZLE_GROUP_RELABELLING_H

#include "puzzle/group/chain.h"

/* Adds each that normalises the group. Sets `ambiguous` for the colours of pieces that have one
 * that does not. If this fails, the chain can only be freed. */
bool add_relabellings(Chain *chain, const Puzzle *puzzle, bool *ambiguous);

#endif
