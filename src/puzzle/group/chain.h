/* A stabiliser chain, by the Schreier-Sims algorithm (Sims 1970; Knuth 1991).
 *
 * Level i is the subgroup that fixes the base points before the i-th. Its *basic orbit* is where it
 * can take that one. The group's order is the product of their sizes.
 *
 * Until it is verified a chain may lack elements of the group, but it never has others. */
#ifndef LOYD_PUZZLE_GROUP_CHAIN_H
#define LOYD_PUZZLE_GROUP_CHAIN_H

#include "os/random.h"
#include "puzzle/group/base.h"

typedef struct Generator {
    const Sticker *from;
    int checked; /* for how many points its Schreier generator is known to lie in the next level */
    int sampled; /* how many were tried at random */
    struct Generator *next;
} Generator;

typedef struct {
    Generator *generators;
    int size;
    Sticker *points;             /* the basic orbit, with the base point first */
    const Sticker **transversal; /* see chain_element */
} ChainLevel;

typedef struct {
    const Puzzle *puzzle;
    int stickers;
    Effort *effort;
    Base *base;
    ChainLevel *levels;
    Sticker *images; /* of the base points, under the element that is being sifted */
    int samples;     /* of each generator's Schreier generators, that are to be tried */
    bool relabelled;
    Random random;
    void *allocations;
} Chain;

/* Of the group that the moves generate. */
Chain *chain_new(const Puzzle *puzzle, Effort *effort);

/* Accepts NULL. */
void chain_free(Chain *chain);

/* Only a relabelling may be added. If either of these fails, the chain can only be freed. */
bool chain_add(Chain *chain, const Sticker *relabelling);
bool chain_verify(Chain *chain);

bool chain_contains(Chain *chain, const Sticker *from);

/* An element of the level that takes its base point to `point`, and after it its inverse; NULL if
 * there is none. */
static inline const Sticker *chain_element(const Chain *chain, int level, Sticker point) {
    return chain->levels[level].transversal[point - chain->base->points[level].orbit.first];
}

#endif
