#include "pdb/multiset_rank.h"

#include <stdlib.h>

/* Of up to five tiles in up to eight colours, at two lengths. */
enum { MAX_BLENDS = 792 + 330 };

static uint32_t census_of(Medley medley, int tiles) {
    uint32_t census = 0;
    for (int place = 0; place < tiles; place++) census += 1U << 4 * medley_colour(medley, place);
    return census;
}

static bool census_within(uint32_t part, uint32_t whole) {
    for (; part; part >>= 4, whole >>= 4)
        if ((part & 15) > (whole & 15)) return false;
    return true;
}

double medley_count(Medley medley, int tiles) {
    int seen[MAX_COLOURS] = {0};
    double count = 1;
    for (int place = 0; place < tiles; place++)
        count = count * (place + 1) / ++seen[medley_colour(medley, place)];
    return count;
}

/* `blend_count` if there is none. */
static size_t find_blend(const Ranking *ranking, uint32_t census) {
    size_t blend = 0;
    while (blend < ranking->blend_count && ranking->blends[blend].census != census) blend++;
    return blend;
}

static void add_pieces(Ranking *ranking, uint32_t whole, Piece *pieces, unsigned bits) {
    size_t first_blend = ranking->blend_count;
    for (unsigned piece = 0; piece < 1U << bits; piece++) {
        uint32_t census = census_of(piece, (int)bits / COLOUR_BITS);
        if (!census_within(census, whole)) continue;
        size_t number = find_blend(ranking, census);
        Blend *blend = &ranking->blends[number];
        if (number == ranking->blend_count) ranking->blends[ranking->blend_count++].census = census;
        pieces[piece] = (Piece){.blend = (uint16_t)number, .rank = (uint8_t)blend->orders};
        blend->pieces[blend->orders++] = (uint16_t)piece;
    }
    for (Blend *blend = ranking->blends + first_blend;
         blend < ranking->blends + ranking->blend_count; blend++)
        for (uint32_t i = 0; i < blend->orders; i++)
            pieces[blend->pieces[i]].orders = (uint8_t)blend->orders;
}

/* `leading` counts the blends that are as long as the first two pieces. */
static void add_blocks(Ranking *ranking, uint32_t whole, size_t leading) {
    Block *block = ranking->blocks;
    for (size_t i = 0; i < leading; i++) {
        const Blend *first = &ranking->blends[i];
        uint32_t rest = whole - first->census;
        for (size_t j = 0; j < leading; j++) {
            const Blend *second = &ranking->blends[j];
            if (!census_within(second->census, rest)) continue;
            const Blend *third = &ranking->blends[find_blend(ranking, rest - second->census)];
            uint32_t end = ranking->count + first->orders * second->orders * third->orders;
            ranking->firsts[i * ranking->blend_count + j] = ranking->count;
            *block++ = (Block){ranking->count, end, {first, second, third}};
            ranking->count = end;
        }
    }
}

static bool fill(Ranking *ranking, uint32_t whole, unsigned last_bits) {
    ranking->blends = calloc(MAX_BLENDS, sizeof *ranking->blends);
    if (!ranking->blends) return false;
    add_pieces(ranking, whole, ranking->pieces, ranking->piece_bits);
    size_t leading = ranking->blend_count;
    ranking->last_pieces = ranking->pieces;
    if (last_bits != ranking->piece_bits) {
        ranking->last_pieces += 1 << PIECE_BITS;
        add_pieces(ranking, whole, ranking->last_pieces, last_bits);
    }
    ranking->firsts = calloc(leading * ranking->blend_count + 1, sizeof *ranking->firsts);
    ranking->blocks = calloc(leading * leading + 1, sizeof *ranking->blocks);
    if (!ranking->firsts || !ranking->blocks) return false;
    add_blocks(ranking, whole, leading);
    return true;
}

Ranking *ranking_new(Medley medley, int tiles) {
    Ranking *ranking = calloc(1, sizeof *ranking);
    if (!ranking) return NULL;
    ranking->piece_bits = (unsigned)(tiles + PIECES - 1) / PIECES * COLOUR_BITS;
    unsigned last_bits = (unsigned)tiles * COLOUR_BITS - 2 * ranking->piece_bits;
    ranking->piece_mask = ((Medley)1 << ranking->piece_bits) - 1;
    ranking->last_mask = ((Medley)1 << last_bits) - 1;
    if (fill(ranking, census_of(medley, tiles), last_bits)) return ranking;
    ranking_free(ranking);
    return NULL;
}

void ranking_free(Ranking *ranking) {
    if (!ranking) return;
    free(ranking->blends);
    free(ranking->firsts);
    free(ranking->blocks);
    free(ranking);
}
