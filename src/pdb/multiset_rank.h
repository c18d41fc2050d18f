/* Numbers the medleys of some coloured tiles: the different orders that they can lie in.
 *
 * A medley is cut into three pieces. Those with the same blend of colours in each piece form a
 * block, in which the pieces' own ranks are digits. So a rank takes four small look-ups and no
 * loop. */
#ifndef LOYD_PDB_MULTISET_RANK_H
#define LOYD_PDB_MULTISET_RANK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    COLOUR_BITS = 3,
    MAX_COLOURS = 1 << COLOUR_BITS,
    MAX_MEDLEY = 15,
    PIECES = 3,
    PIECE_BITS = MAX_MEDLEY / PIECES * COLOUR_BITS,
    MAX_PIECE_ORDERS = 120,
};

/* A colour for each tile, the first lowest. */
typedef uint64_t Medley;

typedef struct {
    uint16_t blend;
    uint8_t rank, orders; /* among the pieces with that blend, and how many they are */
} Piece;

typedef struct {
    uint32_t census; /* four bits for each colour's count */
    uint32_t orders;
    uint16_t pieces[MAX_PIECE_ORDERS];
} Blend;

typedef struct {
    uint32_t first, end; /* ranks */
    const Blend *blends[PIECES];
} Block;

typedef struct {
    uint32_t count;
    unsigned piece_bits; /* of each of the first two pieces */
    Medley piece_mask, last_mask;
    size_t blend_count;
    Blend *blends;
    Block *blocks;      /* in the order of their ranks */
    uint32_t *firsts;   /* of the blocks, by the first two blends */
    Piece *last_pieces; /* within the next: its start, or its second half if they are shorter */
    Piece pieces[2 << PIECE_BITS];
} Ranking;

static inline int medley_colour(Medley medley, int place) {
    return (int)(medley >> COLOUR_BITS * place) & (MAX_COLOURS - 1);
}

/* How many medleys have the same tiles as this one. */
double medley_count(Medley medley, int tiles);

/* For those medleys, which must be under 2^32. NULL if out of memory. */
Ranking *ranking_new(Medley medley, int tiles);
void ranking_free(Ranking *ranking);

/* Bits above the last tile are ignored. */
static inline uint32_t medley_rank(const Ranking *ranking, Medley medley) {
    Piece first = ranking->pieces[medley & ranking->piece_mask];
    medley >>= ranking->piece_bits;
    Piece second = ranking->pieces[medley & ranking->piece_mask];
    medley >>= ranking->piece_bits;
    Piece third = ranking->last_pieces[medley & ranking->last_mask];
    return ranking->firsts[first.blend * ranking->blend_count + second.blend] +
           ((uint32_t)first.rank * second.orders + second.rank) * third.orders + third.rank;
}

/* `*block` is moved on to the rank's own, so ranks are to be taken in rising order. */
static inline Medley medley_of_rank(const Ranking *ranking, const Block **block, uint32_t rank) {
    while (rank >= (*block)->end) ++*block;
    const Blend *const *blends = (*block)->blends;
    uint32_t digits = rank - (*block)->first;
    Medley third = blends[2]->pieces[digits % blends[2]->orders];
    digits /= blends[2]->orders;
    Medley second = blends[1]->pieces[digits % blends[1]->orders];
    Medley first = blends[0]->pieces[digits / blends[1]->orders];
    return first | (second | third << ranking->piece_bits) << ranking->piece_bits;
}

#endif
