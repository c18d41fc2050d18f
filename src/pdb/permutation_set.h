/* Sets of orders, laid out so that a move can be made on 24 of them at once.
 *
 * The orders that differ only in how the four lowest labels are arranged share a word, one bit, or
 * lane, each. A move takes all of a word's orders to one other word. If it carries one of those
 * four labels past another it also shuffles the lanes, in one of a few ways; mostly it doesn't. */
#ifndef LOYD_PDB_PERMUTATION_SET_H
#define LOYD_PDB_PERMUTATION_SET_H

#include <stdbool.h>

#include "pdb/permutation_rank.h"

enum { LANE_LABELS = 4, LANE_BYTES = 3, MAX_WORDS = 15120 /* 9! / 4! */ };

typedef uint32_t Word;

typedef struct {
    uint16_t from, to; /* words */
    uint8_t shuffle;
} Route;

typedef struct {
    int tiles;
    uint32_t words, lanes;
    Order *orders; /* in each word's lane 0, where the low labels ascend; sorted */

    /* For each move [from][to], a route for each word, those that keep their lanes first. */
    Route *routes;
    uint32_t kept[MAX_GROUP][MAX_GROUP];

    /* What each byte of a word becomes under each shuffle. */
    Word shuffled[LANE_LABELS * LANE_LABELS][LANE_BYTES][256];
} PermutationSets;

static inline uint32_t permutation_sets_words(int tiles) {
    return tiles > LANE_LABELS ? order_count(tiles) / order_count(LANE_LABELS) : 1;
}

/* For moves that carry a label at most `reach` places. NULL if out of memory. */
PermutationSets *permutation_sets_new(int tiles, int reach);
void permutation_sets_free(PermutationSets *lanes);

Order permutation_sets_order(const PermutationSets *lanes, uint32_t word, uint32_t lane);

/* The word that holds the goal's order, in lane 0. */
uint32_t permutation_sets_goal_word(const PermutationSets *lanes);

/* Adds to the set `into` every order of `set`, with its label at `from` moved to `to`. */
void permutation_sets_move(const PermutationSets *lanes, int from, int to, const Word *set,
                           Word *into);

#endif
