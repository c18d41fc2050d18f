/* A stack of pairs that are taken to be adjacent, which knows how good an estimate they give. */
#ifndef LOYD_PUZZLE_GROUP_PAIR_SET_H
#define LOYD_PUZZLE_GROUP_PAIR_SET_H

#include "puzzle/group/pair_graph.h"

/* Of the pairs in an orbit. */
typedef struct {
    int members;
    int unbroken; /* about how many have a member's colours in the goal */
} OrbitCounts;

typedef struct {
    const Puzzle *puzzle;
    PairGraph *graph;
    int count;
    StickerPair *members;
    bool *has;                    /* each pair */
    int parted[MAX_PUZZLE_MOVES]; /* how many members each move parts */

    double *expected; /* breakpoints in a random position, for each count up to the present one */
    OrbitCounts *orbits;
    int *with_colours; /* how many members have each pair of colours in the goal */
    int *with_colour;  /* how many stickers have each colour */
} PairSet;

/* Empty. NULL if out of memory. */
PairSet *pair_set_new(const Puzzle *puzzle);
void pair_set_free(PairSet *set);

/* Two different stickers, which are no member yet. */
void pair_set_push(PairSet *set, StickerPair pair);
void pair_set_truncate(PairSet *set, int count);

/* The most members that a move parts. */
int pair_set_most(const PairSet *set);

/* The mean estimate of a random position, before it is rounded up. */
double pair_set_estimate(const PairSet *set);

/* Those that it has in the goal. */
static inline StickerPair pair_colours(const Puzzle *puzzle, StickerPair pair) {
    Colour wall = (Colour)puzzle->colours;
    return (StickerPair){pair.a < puzzle->stickers ? puzzle->goal[pair.a] : wall,
                         pair.b < puzzle->stickers ? puzzle->goal[pair.b] : wall};
}

#endif
