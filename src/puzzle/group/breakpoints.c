#include "puzzle/group/breakpoints.h"

#include <stdlib.h>
#include <string.h>

#include "puzzle/group/adjacency.h"

/* Of the pair graph. This allows as many pancakes as MAX_PUZZLE_MOVES does. */
enum { MAX_PAIRS = 1 << 18, MAX_ARCS = 1 << 23 };

/* Of the counting bound. Rings that are sorted by reversals reach 0.6, and small cubes 0.5. */
#define USEFUL_SHARE 0.55

/* No move is followed by another of its generator. */
static double branching_factor(const Puzzle *puzzle) {
    int generators = puzzle->powers[puzzle->moves - 1].generator + 1;
    double factor = puzzle->moves - (double)puzzle->moves / generators;
    return factor > 2 ? factor : 2;
}

/* About the depth at which the tree of moves has a node for each arrangement of the pieces. */
static double counting_bound(const Puzzle *puzzle) {
    double factor = branching_factor(puzzle), rest = 1;
    int depth = 0;
    for (int i = 0; i < puzzle->orbit_count; i++) {
        Orbit orbit = puzzle->orbits[i];
        for (int first = orbit.first; first < orbit_end(orbit); first += orbit.orientations) {
            int end = first + orbit.orientations, alike = 0;
            for (int other = orbit.first; other < end; other++)
                alike += puzzle->goal[other] == puzzle->goal[first];
            rest *= (double)(end - orbit.first) / alike;
            for (; rest >= factor; depth++) rest /= factor;
        }
    }
    return depth + (rest - 1) / (factor - 1);
}

void breakpoints_free(Breakpoints *breakpoints) {
    if (!breakpoints) return;
    free(breakpoints->pairs);
    free(breakpoints->broken);
    free(breakpoints->parted);
    free(breakpoints->joined);
    free(breakpoints);
}

/* The wall twice over is no breakpoint, since it pads the lists of the moves. */
static void mark_broken(Breakpoints *self, const PairSet *set) {
    uint8_t *broken = self->broken;
    for (StickerPair colours = {0, 0}; colours.a < self->colours; colours.a++)
        for (colours.b = 0; colours.b < self->colours; colours.b++)
            *broken++ = !set->with_colours[pair_index(colours)];
    broken[-1] = 0;
}

static void list_changes(Breakpoints *self, const PairSet *set, int move) {
    StickerPair *parted = self->parted + move * self->most;
    StickerPair *joined = self->joined + move * self->most;
    Sticker wall = (Sticker)set->puzzle->stickers;
    for (int i = 0; i < self->most; i++) parted[i] = joined[i] = (StickerPair){wall, wall};
    for (int i = 0; i < set->count; i++) {
        StickerPair before = pair_from(set->graph, set->members[i], move);
        StickerPair after = pair_from(set->graph, set->members[i], set->puzzle->inverse[move]);
        if (!set->has[pair_index(before)]) *joined++ = before;
        if (!set->has[pair_index(after)]) *parted++ = set->members[i];
    }
}

static Breakpoints *breakpoints_of(const PairSet *set) {
    Breakpoints *self = malloc(sizeof *self);
    if (!self) return NULL;
    int colours = set->puzzle->colours + 1, most = pair_set_most(set);
    size_t changes = (size_t)set->puzzle->moves * (size_t)most;
    *self = (Breakpoints){.pair_count = set->count,
                          .pairs = calloc((size_t)set->count, sizeof(StickerPair)),
                          .colours = colours,
                          .broken = calloc((size_t)colours, (size_t)colours),
                          .most = most,
                          .parted = calloc(changes, sizeof(StickerPair)),
                          .joined = calloc(changes, sizeof(StickerPair))};
    if (!self->pairs || !self->broken || !self->parted || !self->joined) {
        breakpoints_free(self);
        return NULL;
    }
    memcpy(self->pairs, set->members, (size_t)set->count * sizeof(StickerPair));
    mark_broken(self, set);
    for (int move = 0; move < set->puzzle->moves; move++) list_changes(self, set, move);
    return self;
}

bool breakpoints_find(const Puzzle *puzzle, Breakpoints **found) {
    *found = NULL;
    size_t pairs = count_pairs(puzzle->stickers);
    if (!pairs || pairs > MAX_PAIRS || !puzzle->moves || pairs * (size_t)puzzle->moves > MAX_ARCS)
        return true;

    PairSet *set = pair_set_new(puzzle);
    if (!set) return false;
    double wanted = USEFUL_SHARE * counting_bound(puzzle);
    bool ok = choose_adjacent_pairs(set, wanted);
    if (ok && set->count && pair_set_estimate(set) >= wanted) {
        *found = breakpoints_of(set);
        ok = *found != NULL;
    }
    pair_set_free(set);
    return ok;
}
