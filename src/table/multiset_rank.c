#include "table/multiset_rank.h"

#include <stdlib.h>

/* Of up to five tiles in up to eight colours, at two lengths. */
enum { MAX_COMPOSITIONS = 792 + 330 };

static uint32_t counts_of(Arrangement arrangement, int tiles) {
    uint32_t counts = 0;
    for (int place = 0; place < tiles; place++)
        counts += 1U << 4 * arrangement_colour(arrangement, place);
    return counts;
}

static bool counts_within(uint32_t part, uint32_t whole) {
    for (; part; part >>= 4, whole >>= 4)
        if ((part & 15) > (whole & 15)) return false;
    return true;
}

double arrangement_count(Arrangement arrangement, int tiles) {
    int seen[MAX_COLOURS] = {0};
    double count = 1;
    for (int place = 0; place < tiles; place++)
        count = count * (place + 1) / ++seen[arrangement_colour(arrangement, place)];
    return count;
}

/* `composition_count` if there is none. */
static size_t find_composition(const Ranking *ranking, uint32_t counts) {
    size_t composition = 0;
    while (composition < ranking->composition_count &&
           ranking->compositions[composition].counts != counts)
        composition++;
    return composition;
}

static void add_pieces(Ranking *ranking, uint32_t whole, Piece *pieces, unsigned bits) {
    size_t first_composition = ranking->composition_count;
    for (unsigned piece = 0; piece < 1U << bits; piece++) {
        uint32_t counts = counts_of(piece, (int)bits / COLOUR_BITS);
        if (!counts_within(counts, whole)) continue;
        size_t number = find_composition(ranking, counts);
        Composition *composition = &ranking->compositions[number];
        if (number == ranking->composition_count)
            ranking->compositions[ranking->composition_count++].counts = counts;
        pieces[piece] =
            (Piece){.composition = (uint16_t)number, .rank = (uint8_t)composition->orders};
        composition->pieces[composition->orders++] = (uint16_t)piece;
    }
    for (Composition *composition = ranking->compositions + first_composition;
         composition < ranking->compositions + ranking->composition_count; composition++)
        for (uint32_t i = 0; i < composition->orders; i++)
            pieces[composition->pieces[i]].orders = (uint8_t)composition->orders;
}

/* `leading` counts the compositions that are as long as the first two pieces. */
static void add_blocks(Ranking *ranking, uint32_t whole, size_t leading) {
    Block *block = ranking->blocks;
    for (size_t i = 0; i < leading; i++) {
        const Composition *first = &ranking->compositions[i];
        uint32_t rest = whole - first->counts;
        for (size_t j = 0; j < leading; j++) {
            const Composition *second = &ranking->compositions[j];
            if (!counts_within(second->counts, rest)) continue;
            const Composition *third =
                &ranking->compositions[find_composition(ranking, rest - second->counts)];
            uint32_t end = ranking->count + first->orders * second->orders * third->orders;
            ranking->firsts[i * ranking->composition_count + j] = ranking->count;
            *block++ = (Block){ranking->count, end, {first, second, third}};
            ranking->count = end;
        }
    }
}

static bool fill(Ranking *ranking, uint32_t whole, unsigned last_bits) {
    ranking->compositions = calloc(MAX_COMPOSITIONS, sizeof *ranking->compositions);
    if (!ranking->compositions) return false;
    add_pieces(ranking, whole, ranking->pieces, ranking->piece_bits);
    size_t leading = ranking->composition_count;
    ranking->last_pieces = ranking->pieces;
    if (last_bits != ranking->piece_bits) {
        ranking->last_pieces += 1 << PIECE_BITS;
        add_pieces(ranking, whole, ranking->last_pieces, last_bits);
    }
    ranking->firsts = calloc(leading * ranking->composition_count + 1, sizeof *ranking->firsts);
    ranking->blocks = calloc(leading * leading + 1, sizeof *ranking->blocks);
    if (!ranking->firsts || !ranking->blocks) return false;
    add_blocks(ranking, whole, leading);
    return true;
}

Ranking *ranking_new(Arrangement arrangement, int tiles) {
    Ranking *ranking = calloc(1, sizeof *ranking);
    if (!ranking) return NULL;
    ranking->piece_bits = (unsigned)(tiles + PIECES - 1) / PIECES * COLOUR_BITS;
    unsigned last_bits = (unsigned)tiles * COLOUR_BITS - 2 * ranking->piece_bits;
    ranking->piece_mask = ((Arrangement)1 << ranking->piece_bits) - 1;
    ranking->last_mask = ((Arrangement)1 << last_bits) - 1;
    if (fill(ranking, counts_of(arrangement, tiles), last_bits)) return ranking;
    ranking_free(ranking);
    return NULL;
}

void ranking_free(Ranking *ranking) {
    if (!ranking) return;
    free(ranking->compositions);
    free(ranking->firsts);
    free(ranking->blocks);
    free(ranking);
}
