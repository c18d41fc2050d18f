/* Sets of orders, laid out so that a move can be made on 24 of them at once.
 *
 * The orders that differ only in how the four lowest labels are arranged share a word, one bit
 * each. A move takes all of a word's orders to one other word. If it carries one of those four
 * labels past another it also shuffles the bits, in one of a few ways; mostly it doesn't. */
#ifndef LOYD_TILE_PDB_PERMUTATION_SET_H
#define LOYD_TILE_PDB_PERMUTATION_SET_H

#include <stdbool.h>

#include "table/permutation_rank.h"

enum { LOW_LABELS = 4, USED_BYTES = 3, MAX_WORDS = 15120 /* 9! / 4! */ };

typedef uint32_t Word;

typedef struct {
    uint16_t from, to; /* words */
    uint8_t shuffle;
} WordMove;

typedef struct {
    int tiles;
    uint32_t words, word_bits;

    /* For each move [from][to], where each word goes; those that keep their bits in place come
     * first. */
    WordMove *moves;
    uint32_t kept[MAX_GROUP][MAX_GROUP];

    /* What each byte of a word becomes under each shuffle. */
    Word shuffled[LOW_LABELS * LOW_LABELS][USED_BYTES][256];

    Order orders[]; /* in each word's bit 0, where the low labels ascend; sorted */
} PermutationSets;

static inline uint32_t permutation_sets_words(int tiles) {
    return tiles > LOW_LABELS ? order_count(tiles) / order_count(LOW_LABELS) : 1;
}

/* For moves that carry a label at most `reach` places. Released with free(); NULL if out of memory.
 */
PermutationSets *permutation_sets_new(int tiles, int reach);

Order permutation_sets_order(const PermutationSets *layout, uint32_t word, uint32_t bit);

/* The word that holds the goal's order, in bit 0. */
uint32_t permutation_sets_goal_word(const PermutationSets *layout);

/* Adds to the set `into` every order of `set`, with its label at `from` moved to `to`. */
void permutation_sets_move(const PermutationSets *layout, int from, int to, const Word *set,
                           Word *into);

#endif
