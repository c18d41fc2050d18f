/* Numbers the arrangements of some coloured tiles: the different orders that they can lie in.
 *
 * An arrangement is cut into three pieces. Those with the same composition of colours in each piece
 * form a block, in which the pieces' own ranks are digits. So a rank takes four small look-ups and
 * no loop. */
#ifndef LOYD_TABLE_MULTISET_RANK_H
#define LOYD_TABLE_MULTISET_RANK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    COLOUR_BITS = 3,
    MAX_COLOURS = 1 << COLOUR_BITS,
    MAX_ARRANGEMENT = 15,
    PIECES = 3,
    PIECE_BITS = MAX_ARRANGEMENT / PIECES * COLOUR_BITS,
    MAX_PIECE_ORDERS = 120,
};

/* A colour for each tile, the first lowest. */
typedef uint64_t Arrangement;

typedef struct {
    uint16_t composition;
    uint8_t rank, orders; /* among the pieces with that composition, and how many they are */
} Piece;

typedef struct {
    uint32_t counts; /* four bits for each colour's count */
    uint32_t orders;
    uint16_t pieces[MAX_PIECE_ORDERS];
} Composition;

typedef struct {
    uint32_t first, end; /* ranks */
    const Composition *compositions[PIECES];
} Block;

typedef struct {
    uint32_t count;
    unsigned piece_bits; /* of each of the first two pieces */
    Arrangement piece_mask, last_mask;
    size_t composition_count;
    Composition *compositions;
    Block *blocks;      /* in the order of their ranks */
    uint32_t *firsts;   /* of the blocks, by the first two compositions */
    Piece *last_pieces; /* within the next: its start, or its second half if they are shorter */
    Piece pieces[2 << PIECE_BITS];
} Ranking;

static inline int arrangement_colour(Arrangement arrangement, int place) {
    return (int)(arrangement >> COLOUR_BITS * place) & (MAX_COLOURS - 1);
}

/* How many arrangements have the same tiles as this one. */
double arrangement_count(Arrangement arrangement, int tiles);

/* For those arrangements, which must be under 2^32. NULL if out of memory. */
Ranking *ranking_new(Arrangement arrangement, int tiles);
void ranking_free(Ranking *ranking);

/* Bits above the last tile are ignored. */
static inline uint32_t arrangement_rank(const Ranking *ranking, Arrangement arrangement) {
    Piece first = ranking->pieces[arrangement & ranking->piece_mask];
    arrangement >>= ranking->piece_bits;
    Piece second = ranking->pieces[arrangement & ranking->piece_mask];
    arrangement >>= ranking->piece_bits;
    Piece third = ranking->last_pieces[arrangement & ranking->last_mask];
    return ranking->firsts[first.composition * ranking->composition_count + second.composition] +
           ((uint32_t)first.rank * second.orders + second.rank) * third.orders + third.rank;
}

/* `*block` is moved on to the rank's own, so ranks are to be taken in rising order. */
static inline Arrangement arrangement_of_rank(const Ranking *ranking, const Block **block,
                                              uint32_t rank) {
    while (rank >= (*block)->end) ++*block;
    const Composition *const *compositions = (*block)->compositions;
    uint32_t digits = rank - (*block)->first;
    Arrangement third = compositions[2]->pieces[digits % compositions[2]->orders];
    digits /= compositions[2]->orders;
    Arrangement second = compositions[1]->pieces[digits % compositions[1]->orders];
    Arrangement first = compositions[0]->pieces[digits / compositions[1]->orders];
    return first | (second | third << ranking->piece_bits) << ranking->piece_bits;
}

#endif
