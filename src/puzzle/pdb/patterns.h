/* Random patterns: the small abstractions that databases are put together from.
 *
 * A *grain* is a partition of the colours. The finest tells all apart. Others are the orbits of a
 * group that some of the moves generate, as in Thistlethwaite's and Kociemba's methods. Its pieces
 * fall into *families*, which neither those moves nor a subgroup of the symmetries mix. A pattern
 * is one family in that grain, so the subgroup keeps it. */
#ifndef LOYD_PUZZLE_PDB_PATTERNS_H
#define LOYD_PUZZLE_PDB_PATTERNS_H

#include "os/random.h"
#include "puzzle/group/subgroup.h"
#include "puzzle/model/sequences.h"
#include "puzzle/pdb/abstraction.h"

/* How much a pattern tells of its family. */
typedef enum { DETAIL_TURNS, DETAIL_PLACES, DETAIL_OCCUPANCY, DETAILS } Detail;

typedef struct {
    uint32_t rank;
    int colour; /* its lowest */
} Family;

typedef struct {
    const Puzzle *puzzle;
    const Symmetries *symmetries;
    Abstractions *abstractions;
    MoveMask *movers; /* of each colour's home */

    int *groups[DETAILS]; /* for each colour, the lowest that is like it in that detail */
    Family *families;     /* in the order in which they are to be tried */
    int family_count;

    int *trial;
    Label *labels;
} Patterns;

/* Borrows both. NULL if out of memory. */
Patterns *patterns_new(const Symmetries *symmetries, Abstractions *abstractions);
void patterns_free(Patterns *patterns);

/* Each of these sets the grain, for patterns_list: the finest; one with about `size` positions or
 * fewer; and the one that tells only how pieces are turned, which no symmetry need keep. */
void patterns_take_finest(Patterns *self);
void patterns_take_orbits(Patterns *self, const Subgroup *subgroup, double size, Random *random);
void patterns_take_orientations(Patterns *self);

/* Finds the families, and puts them in some order. */
void patterns_list(Patterns *self, const Subgroup *subgroup, Random *random);

/* Valid until the next call; NULL if it has too many labels. */
const Label *patterns_get(Patterns *self, Family family, Detail detail);

#endif
