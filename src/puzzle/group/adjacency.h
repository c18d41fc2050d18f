/* Finds from the moves which stickers are neighbours: many pairs, of which no move parts more than
 * a few. Any pairs give an admissible estimate, so this decides only how strong it is. */
#ifndef LOYD_PUZZLE_GROUP_ADJACENCY_H
#define LOYD_PUZZLE_GROUP_ADJACENCY_H

#include "puzzle/group/pair_set.h"

/* Fills an empty set, in bounded work. It gives up early if the estimate will be far short of
 * `wanted`. False if out of memory. */
bool choose_adjacent_pairs(PairSet *set, double wanted);

#endif
