/* Subgroups of a puzzle's symmetries. */
#ifndef LOYD_PUZZLE_GROUP_SUBGROUP_H
#define LOYD_PUZZLE_GROUP_SUBGROUP_H

#include "puzzle/group/symmetry.h"

enum { MAX_SUBGROUP = 64, MAX_SUBGROUP_GENERATORS = 3, MAX_SUBGROUPS = 64 };

/* Members are numbers of symmetries: the identity, then the generators, then the rest. */
typedef struct {
    int count, generators;
    uint16_t members[MAX_SUBGROUP];
} Subgroup;

#define TRIVIAL_SUBGROUP ((Subgroup){.count = 1})

static inline int symmetries_product(const Symmetries *symmetries, int first, int second) {
    return symmetries->products[first * symmetries->count + second];
}

/* Its place among the members; their count if it is none of them. */
int subgroup_place(const Subgroup *subgroup, int symmetry);

/* Lists the trivial subgroup and some that random symmetries generate, in that many `draws`: one of
 * each kind, which is nearly one of each conjugacy class. Returns their count. */
int subgroups_list(const Symmetries *symmetries, const Puzzle *puzzle, int draws,
                   Subgroup subgroups[MAX_SUBGROUPS]);

#endif
