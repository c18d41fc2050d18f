#include "puzzle/pdb/patterns.h"

#include <stdlib.h>
#include <string.h>

Patterns *patterns_new(const Symmetries *symmetries, Abstractions *abstractions) {
    const Puzzle *puzzle = abstractions->puzzle;
    size_t colours = (size_t)puzzle->colours + 1;
    Patterns *self = malloc(sizeof *self);
    if (!self) return NULL;
    *self = (Patterns){puzzle,
                       symmetries,
                       abstractions,
                       calloc(colours, sizeof(MoveMask)),
                       .families = calloc(colours, sizeof(Family)),
                       .trial = calloc((DETAILS + 1) * colours, sizeof(int)),
                       .labels = calloc(colours, sizeof(Label))};
    if (!self->movers || !self->families || !self->trial || !self->labels) {
        patterns_free(self);
        return NULL;
    }
    for (size_t detail = 0; detail < DETAILS; detail++)
        self->groups[detail] = self->trial + (detail + 1) * colours;
    for (int move = 0; move < puzzle->moves; move++)
        for (int i = 0; i < puzzle->stickers; i++)
            if (puzzle_move(puzzle, move)[i] != i) mask_add(&self->movers[puzzle->goal[i]], move);
    return self;
}

void patterns_free(Patterns *patterns) {
    if (!patterns) return;
    free(patterns->movers);
    free(patterns->families);
    free(patterns->trial);
    free(patterns->labels);
    free(patterns);
}

/* ---- Disjoint sets, in which each member points to a lower one or itself ---- */

static int root_of(int *groups, int member) {
    while (groups[member] != member) member = groups[member] = groups[groups[member]];
    return member;
}

static void unite(int *groups, int a, int b) {
    a = root_of(groups, a);
    b = root_of(groups, b);
    groups[a < b ? b : a] = a < b ? a : b;
}

static void flatten(const Patterns *self, int *groups) {
    for (int i = 0; i < self->puzzle->colours; i++) groups[i] = groups[groups[i]];
}

static void copy_groups(const Patterns *self, int *to, const int *from) {
    memcpy(to, from, (size_t)self->puzzle->colours * sizeof *to);
}

/* ---- Grains ---- */

void patterns_take_finest(Patterns *self) {
    for (int i = 0; i < self->puzzle->colours; i++) self->groups[DETAIL_TURNS][i] = i;
}

/* Of the grain with that move and its images added; the trial is left as that grain. */
static double size_with(Patterns *self, const Subgroup *subgroup, int move, MoveMask *tried) {
    const Puzzle *puzzle = self->puzzle;
    copy_groups(self, self->trial, self->groups[DETAIL_TURNS]);
    for (int i = 0; i < subgroup->count; i++) {
        int image = self->symmetries->members[subgroup->members[i]].moves[move];
        if (mask_has(tried, image)) continue;
        mask_add(tried, image);
        const Sticker *from = puzzle_move(puzzle, image);
        for (int at = 0; at < puzzle->stickers; at++)
            if (from[at] != at) unite(self->trial, puzzle->goal[at], puzzle->goal[from[at]]);
    }
    flatten(self, self->trial);
    return abstraction_of(self->abstractions, self->trial, self->labels)
               ? abstraction_size(self->abstractions, self->labels)
               : 1e100;
}

void patterns_take_orbits(Patterns *self, const Subgroup *subgroup, double size, Random *random) {
    enum { DRAWS = 24 };
    patterns_take_finest(self);
    MoveMask tried = {{0}};
    for (int draw = 0; draw < DRAWS; draw++) {
        int move = (int)random_below(random, (uint64_t)self->puzzle->moves);
        double coarser = mask_has(&tried, move) ? 1 : size_with(self, subgroup, move, &tried);
        if (coarser * coarser < size) continue;
        copy_groups(self, self->groups[DETAIL_TURNS], self->trial);
        if (coarser <= size) break;
    }
}

void patterns_take_orientations(Patterns *self) {
    const Puzzle *puzzle = self->puzzle;
    patterns_take_finest(self);
    for (const Orbit *orbit = puzzle->orbits; orbit < puzzle->orbits + puzzle->orbit_count; orbit++)
        for (int at = orbit->first + orbit->orientations; at < orbit_end(*orbit); at++)
            unite(self->groups[DETAIL_TURNS], puzzle->goal[at],
                  puzzle->goal[at - orbit->orientations]);
    flatten(self, self->groups[DETAIL_TURNS]);
}

/* ---- Families ---- */

static void find_families(Patterns *self, const Subgroup *subgroup) {
    const Puzzle *puzzle = self->puzzle;
    int *places = self->groups[DETAIL_PLACES], *families = self->groups[DETAIL_OCCUPANCY];
    copy_groups(self, places, self->groups[DETAIL_TURNS]);
    for (const Orbit *orbit = puzzle->orbits; orbit < puzzle->orbits + puzzle->orbit_count; orbit++)
        for (int at = orbit->first; at < orbit_end(*orbit); at += orbit->orientations)
            for (int turn = 1; turn < orbit->orientations; turn++)
                unite(places, puzzle->goal[at], puzzle->goal[at + turn]);
    flatten(self, places);
    copy_groups(self, families, places);
    for (int i = 1; i <= subgroup->generators; i++)
        for (int colour = 0; colour < puzzle->colours; colour++)
            unite(families, colour,
                  self->symmetries->members[subgroup->members[i]].colours[colour]);
    flatten(self, families);
}

static uint32_t moves_that_part(const MoveMask *a, const MoveMask *b) {
    int count = 0;
    for (int i = 0; i < MASK_WORDS; i++) count += __builtin_popcountll(a->words[i] ^ b->words[i]);
    return (uint32_t)count;
}

static int compare_families(const void *left, const void *right) {
    const Family *a = left, *b = right;
    return a->rank == b->rank ? a->colour - b->colour : a->rank < b->rank ? -1 : 1;
}

/* Pieces that move together are slow to part, which makes for a deep table. So the order is mostly
 * by nearness to one of them, or orbit by orbit, or both. */
void patterns_list(Patterns *self, const Subgroup *subgroup, Random *random) {
    find_families(self, subgroup);
    const MoveMask *centre = &self->movers[random_below(random, (uint64_t)self->puzzle->colours)];
    bool by_orbit = random_below(random, 3), by_nearness = random_below(random, 4);
    self->family_count = 0;
    for (int i = 0; i < self->puzzle->orbit_count; i++) {
        OrbitFacts orbit = self->abstractions->orbits[i];
        uint32_t first_rank = by_orbit ? (uint32_t)random_below(random, 1 << 8) << 16 : 0;
        for (int colour = orbit.first_colour; colour < orbit.end_colour; colour++) {
            if (self->groups[DETAIL_OCCUPANCY][colour] != colour) continue;
            uint32_t distance = by_nearness ? moves_that_part(centre, &self->movers[colour]) : 0;
            self->families[self->family_count++] =
                (Family){first_rank + (distance << 8) + (uint8_t)random_next(random), colour};
        }
    }
    qsort(self->families, (size_t)self->family_count, sizeof(Family), compare_families);
}

const Label *patterns_get(Patterns *self, Family family, Detail detail) {
    for (int i = 0; i < self->puzzle->colours; i++)
        self->trial[i] =
            self->groups[DETAIL_OCCUPANCY][i] == family.colour ? self->groups[detail][i] : -1;
    return abstraction_of(self->abstractions, self->trial, self->labels) ? self->labels : NULL;
}
