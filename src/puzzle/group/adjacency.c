/* Moves take adjacent pairs mostly to adjacent pairs, so these are *clusters* of the pair graph. A
 * cluster grows from one pair, always by the pair that has the greatest share of its arcs into it,
 * and is cut back to the size at which the estimate was best. */
#include "puzzle/group/adjacency.h"

#include <stdlib.h>

/* A search reads twice MAX_PARTED pairs for each move. A step is one look at one pair. */
enum { MAX_PARTED = 4, MAX_STEPS = 1 << 22 };

/* Estimates that differ by less are equal, but for rounding. */
#define LEAST_GAIN 1e-6

typedef struct {
    StickerPair pair;
    uint32_t index;
} Neighbour;

typedef struct {
    PairSet *set;
    int steps;
    int slots;     /* a line or a ring has a pair for each, and no cluster grows larger */
    uint8_t *arcs; /* from each pair into the cluster */
    int frontier_count;
    Neighbour frontier[]; /* the pairs outside the set that have any */
} Growth;

typedef struct {
    StickerPair start;
    int size;
    double estimate;
} Cluster;

/* The best cluster with which a move parts each number of pairs; a size of 0 stands for none. */
typedef struct {
    Cluster parting[MAX_PARTED + 1];
} Clusters;

/* Of a good cluster: its own pairs, and those few that each move leads to. */
static int frontier_limit(const Puzzle *puzzle, int slots) {
    return slots + MAX_PARTED * puzzle->moves;
}

static void add_pair(Growth *self, StickerPair pair) {
    PairSet *set = self->set;
    pair_set_push(set, pair);
    for (int move = 0; move < set->puzzle->moves; move++) {
        StickerPair next = pair_from(set->graph, pair, move);
        size_t index = pair_index(next);
        if (!set->has[index] && !self->arcs[index]++)
            self->frontier[self->frontier_count++] = (Neighbour){next, (uint32_t)index};
    }
    self->steps += 3 * set->puzzle->moves + self->frontier_count;
}

/* Of equals, that with the fewest arcs: neighbours are left in place more often than others. */
static StickerPair take_closest(Growth *self) {
    const uint8_t *degrees = self->set->graph->degrees;
    int best = 0, best_arcs = 0, best_degree = 1;
    for (int i = 0; i < self->frontier_count; i++) {
        uint32_t index = self->frontier[i].index;
        int lead = self->arcs[index] * best_degree - best_arcs * degrees[index];
        if (lead < 0 || (lead == 0 && degrees[index] >= best_degree)) continue;
        best = i;
        best_arcs = self->arcs[index];
        best_degree = degrees[index];
    }
    Neighbour closest = self->frontier[best];
    self->frontier[best] = self->frontier[--self->frontier_count];
    self->arcs[closest.index] = 0;
    return closest.pair;
}

/* Adds up to `count` pairs to the set, and notes any cluster on the way that is among the best. */
static void grow(Growth *self, StickerPair start, int count, Clusters *best) {
    PairSet *set = self->set;
    int limit = frontier_limit(set->puzzle, self->slots);
    for (int size = 1; size <= count; size++) {
        add_pair(self, size == 1 ? start : take_closest(self));
        int most = pair_set_most(set);
        if (most <= MAX_PARTED &&
            pair_set_estimate(set) > best->parting[most].estimate + LEAST_GAIN)
            best->parting[most] = (Cluster){start, size, pair_set_estimate(set)};
        if (!self->frontier_count || self->frontier_count > limit) break;
    }
    while (self->frontier_count) self->arcs[self->frontier[--self->frontier_count].index] = 0;
}

/* Its pairs have the most arcs, so they lead most surely to the rest of a cluster. */
static Sticker most_moved(const Puzzle *puzzle, Orbit orbit) {
    int best = orbit.first, best_count = 0;
    for (int sticker = orbit.first; sticker < orbit_end(orbit); sticker++) {
        int count = 0;
        for (int move = 0; move < puzzle->moves; move++)
            count += puzzle_move(puzzle, move)[sticker] != sticker;
        if (count <= best_count) continue;
        best = sticker;
        best_count = count;
    }
    return (Sticker)best;
}

static Clusters find_clusters(Growth *self) {
    PairSet *set = self->set;
    const Puzzle *puzzle = set->puzzle;
    int count = set->count;
    Clusters best = {0};
    for (int i = 0; i < puzzle->orbit_count; i++) {
        Orbit orbit = puzzle->orbits[i];
        StickerPair start = {most_moved(puzzle, orbit), (Sticker)orbit.first};
        for (; start.b < puzzle->stickers && self->steps < MAX_STEPS; start.b++) {
            if (start.a == start.b || set->has[pair_index(start)]) continue;
            grow(self, start, self->slots, &best);
            pair_set_truncate(set, count);
        }
    }
    return best;
}

static void add_cluster(Growth *self, Cluster cluster) {
    grow(self, cluster.start, cluster.size, &(Clusters){0});
}

/* False if none makes the estimate better. */
static bool add_best_cluster(Growth *self) {
    Clusters found = find_clusters(self);
    Cluster best = {.estimate = pair_set_estimate(self->set)};
    for (int most = 1; most <= MAX_PARTED; most++)
        if (found.parting[most].estimate > best.estimate + LEAST_GAIN) best = found.parting[most];
    add_cluster(self, best);
    return best.size > 0;
}

/* Adds each pair of `b` and a lower sticker that helps, and leaves no move parting over `most`. */
static void add_pairs_with(PairSet *set, int b, int most) {
    for (StickerPair pair = {0, (Sticker)b}; pair.a < pair.b; pair.a++) {
        if (set->has[pair_index(pair)]) continue;
        int count = set->count;
        pair_set_push(set, pair);
        if (pair_set_most(set) > most ||
            set->expected[count + 1] < set->expected[count] + LEAST_GAIN)
            pair_set_truncate(set, count);
    }
}

/* The last pair may have closed a line into a ring, where the wall at both ends does better. */
static void add_wall_pairs(PairSet *set) {
    int wall = set->puzzle->stickers, most = pair_set_most(set), rest = set->count - 1;
    StickerPair last = set->members[rest];
    pair_set_truncate(set, rest);
    add_pairs_with(set, wall, most);
    double without_last = pair_set_estimate(set);

    pair_set_truncate(set, rest);
    pair_set_push(set, last);
    add_pairs_with(set, wall, most);
    if (without_last > pair_set_estimate(set) + LEAST_GAIN) {
        pair_set_truncate(set, rest);
        add_pairs_with(set, wall, most);
    }
}

/* Single pairs add little; but a small cluster may be one half of a ring. */
static bool is_promising(const Growth *self, Cluster cluster, double wanted) {
    return cluster.estimate >= (2 * cluster.size <= self->slots ? wanted / 2 : wanted * 2 / 3);
}

/* Makes the set anew from that cluster, and all that can be added to it. */
static void complete(Growth *self, Cluster first) {
    PairSet *set = self->set;
    self->steps = 0;
    pair_set_truncate(set, 0);
    add_cluster(self, first);
    add_wall_pairs(set);
    while (add_best_cluster(self)) {
    }
    for (int b = set->puzzle->stickers; b > 0; b--) add_pairs_with(set, b, pair_set_most(set));
}

/* A weaker cluster that moves part less may leave room for more, and so end up the stronger. */
static void complete_best(Growth *self, double wanted) {
    Clusters found = find_clusters(self);
    Cluster previous = {0}, best = {0};
    for (int most = 1; most <= MAX_PARTED; most++) {
        Cluster first = found.parting[most];
        if (first.estimate <= previous.estimate || !is_promising(self, first, wanted)) continue;
        previous = first;
        complete(self, first);
        first.estimate = pair_set_estimate(self->set);
        if (first.estimate > best.estimate) best = first;
    }
    if (pair_set_estimate(self->set) < best.estimate) complete(self, best);
}

bool choose_adjacent_pairs(PairSet *set, double wanted) {
    const Puzzle *puzzle = set->puzzle;
    int slots = 0;
    for (int i = 0; i < puzzle->orbit_count; i++) slots += puzzle->orbits[i].slots;
    size_t room = (size_t)frontier_limit(puzzle, slots) + (size_t)puzzle->moves;
    Growth *growth = calloc(1, sizeof *growth + room * sizeof(Neighbour));
    uint8_t *arcs = calloc(count_pairs(puzzle->stickers + 1), sizeof *arcs);
    bool ok = growth && arcs;
    if (ok) {
        growth->set = set;
        growth->slots = slots;
        growth->arcs = arcs;
        complete_best(growth, wanted);
    }
    free(growth);
    free(arcs);
    return ok;
}
