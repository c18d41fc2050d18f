#include "puzzle/group/pair_set.h"

#include <stdlib.h>

PairSet *pair_set_new(const Puzzle *puzzle) {
    PairSet *self = malloc(sizeof *self);
    if (!self) return NULL;
    size_t pairs = count_pairs(puzzle->stickers + 1);
    *self = (PairSet){.puzzle = puzzle,
                      .graph = pair_graph_new(puzzle),
                      .members = calloc(pairs, sizeof(StickerPair)),
                      .has = calloc(pairs, sizeof(bool)),
                      .expected = calloc(pairs, sizeof(double)),
                      .orbits = calloc(pairs, sizeof(OrbitCounts)),
                      .with_colours = calloc(count_pairs(puzzle->colours + 1), sizeof(int)),
                      .with_colour = calloc((size_t)puzzle->colours + 1, sizeof(int))};
    if (!self->graph || !self->members || !self->has || !self->expected || !self->orbits ||
        !self->with_colours || !self->with_colour) {
        pair_set_free(self);
        return NULL;
    }
    for (int i = 0; i < puzzle->stickers; i++) self->with_colour[puzzle->goal[i]]++;
    self->with_colour[puzzle->colours] = 1;
    return self;
}

void pair_set_free(PairSet *set) {
    if (!set) return;
    pair_graph_free(set->graph);
    free(set->members);
    free(set->has);
    free(set->expected);
    free(set->orbits);
    free(set->with_colours);
    free(set->with_colour);
    free(set);
}

/* In a random position a pair is as likely to have come from any pair of its orbit as another. */
static double expected_in(const PairSet *self, int orbit) {
    OrbitCounts counts = self->orbits[orbit];
    int size = self->graph->orbit_sizes[orbit];
    return counts.unbroken < size ? counts.members * (double)(size - counts.unbroken) / size : 0;
}

/* `sign` is 1 for a pair that comes, and -1 for one that goes. */
static void count_member(PairSet *self, StickerPair pair, int sign) {
    size_t index = pair_index(pair);
    self->has[index] = sign > 0;
    for (int move = 0; move < self->puzzle->moves; move++) {
        size_t other = pair_index(pair_from(self->graph, pair, move));
        if (other == index) continue;
        if (self->has[other])
            self->parted[self->puzzle->inverse[move]] -= sign;
        else
            self->parted[move] += sign;
    }

    OrbitCounts *orbit = &self->orbits[self->graph->orbit_of[index]];
    StickerPair colours = pair_colours(self->puzzle, pair);
    int *alike = &self->with_colours[pair_index(colours)];
    int a = self->with_colour[colours.a], b = self->with_colour[colours.b];
    if (!*alike || !(*alike + sign))
        orbit->unbroken += sign * (colours.a == colours.b ? a * (a - 1) / 2 : a * b);
    *alike += sign;
    orbit->members += sign;
}

void pair_set_push(PairSet *set, StickerPair pair) {
    int orbit = set->graph->orbit_of[pair_index(pair)];
    double elsewhere = set->expected[set->count] - expected_in(set, orbit);
    count_member(set, pair, 1);
    set->members[set->count++] = pair;
    set->expected[set->count] = elsewhere + expected_in(set, orbit);
}

void pair_set_truncate(PairSet *set, int count) {
    while (set->count > count) count_member(set, set->members[--set->count], -1);
}

int pair_set_most(const PairSet *set) {
    int most = 0;
    for (int move = 0; move < set->puzzle->moves; move++)
        if (set->parted[move] > most) most = set->parted[move];
    return most;
}

double pair_set_estimate(const PairSet *set) {
    int most = pair_set_most(set);
    return most ? set->expected[set->count] / most : 0;
}
