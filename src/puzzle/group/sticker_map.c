#include "puzzle/group/sticker_map.h"

#include <stdlib.h>
#include <string.h>

enum { UNMAPPED = UINT16_MAX };

/* What an orbit shares with its image. */
typedef struct {
    int slots, orientations, colours, rules;
} OrbitShape;

struct StickerMapper {
    const Puzzle *puzzle;
    uint64_t *work, limit;
    OrbitShape *shapes;
    int *first_rule;  /* of each orbit */
    Illegal *rules;   /* sorted and distinct, each on the first sticker of its slot */
    Colour *previous; /* the colour before each one, round a piece */
    int *orbit_of;
    Sticker *queue;
    bool *taken; /* of stickers */
};

/* ---- Rules ---- */

static int compare_rules(const void *a, const void *b) {
    const Illegal *first = a, *second = b;
    return first->sticker != second->sticker ? first->sticker - second->sticker
                                             : first->colour - second->colour;
}

static int turn_of(const StickerMapper *self, int sticker) {
    Orbit orbit = self->puzzle->orbits[self->orbit_of[sticker]];
    return (sticker - orbit.first) % orbit.orientations;
}

/* The rule that says the same of the first sticker of the slot. */
static Illegal on_first_sticker(const StickerMapper *self, Illegal rule) {
    for (int turn = turn_of(self, rule.sticker); turn > 0; turn--)
        rule = (Illegal){(Sticker)(rule.sticker - 1), self->previous[rule.colour]};
    return rule;
}

static void sort_rules(StickerMapper *self) {
    const Puzzle *puzzle = self->puzzle;
    Illegal *rules = self->rules;
    for (int i = 0; i < puzzle->illegal_count; i++)
        rules[i] = on_first_sticker(self, puzzle->illegal[i]);
    qsort(rules, (size_t)puzzle->illegal_count, sizeof *rules, compare_rules);
    for (int i = 0, count = 0; i < puzzle->illegal_count; i++) {
        if (count && !compare_rules(&rules[i], &rules[count - 1])) continue;
        int orbit = self->orbit_of[rules[i].sticker];
        if (!self->shapes[orbit].rules++) self->first_rule[orbit] = count;
        rules[count++] = rules[i];
    }
}

/* ---- The mapper ---- */

static void describe_orbit(StickerMapper *self, int index) {
    const Colour *goal = self->puzzle->goal;
    Orbit orbit = self->puzzle->orbits[index];
    int highest = 0;
    for (int i = orbit.first; i < orbit_end(orbit); i++) {
        self->orbit_of[i] = index;
        self->previous[goal[i]] = goal[turn_of(self, i) ? i - 1 : i + orbit.orientations - 1];
        if (goal[i] > highest) highest = goal[i];
    }
    self->shapes[index] =
        (OrbitShape){orbit.slots, orbit.orientations, highest - goal[orbit.first] + 1, 0};
}

StickerMapper *sticker_mapper_new(const Puzzle *puzzle, uint64_t *work, uint64_t limit) {
    StickerMapper *self = malloc(sizeof *self);
    if (!self) return NULL;
    size_t stickers = (size_t)puzzle->stickers + 1, orbits = (size_t)puzzle->orbit_count + 1;
    *self = (StickerMapper){.puzzle = puzzle,
                            .work = work,
                            .limit = limit,
                            .shapes = calloc(orbits, sizeof(OrbitShape)),
                            .first_rule = calloc(orbits, sizeof(int)),
                            .rules = calloc((size_t)puzzle->illegal_count + 1, sizeof(Illegal)),
                            .previous = calloc(stickers, sizeof(Colour)),
                            .orbit_of = calloc(stickers, sizeof(int)),
                            .queue = calloc(stickers, sizeof(Sticker)),
                            .taken = calloc(stickers, sizeof(bool))};
    if (!self->shapes || !self->first_rule || !self->rules || !self->previous || !self->orbit_of ||
        !self->queue || !self->taken) {
        sticker_mapper_free(self);
        return NULL;
    }
    for (int i = 0; i < puzzle->orbit_count; i++) describe_orbit(self, i);
    sort_rules(self);
    return self;
}

void sticker_mapper_free(StickerMapper *mapper) {
    if (!mapper) return;
    free(mapper->shapes);
    free(mapper->first_rule);
    free(mapper->rules);
    free(mapper->previous);
    free(mapper->orbit_of);
    free(mapper->queue);
    free(mapper->taken);
    free(mapper);
}

/* ---- The test ---- */

static bool same_shape(const StickerMapper *self, int a, int b) {
    return !memcmp(&self->shapes[a], &self->shapes[b], sizeof(OrbitShape));
}

/* The moves carry this slot to all the others, and keep its cyclic order, so one is enough. */
static bool keeps_first_slot(const StickerMapper *self, Orbit orbit, const Sticker *stickers) {
    const Sticker *images = stickers + orbit.first;
    int count = orbit.orientations, turn = turn_of(self, images[0]), slot = images[0] - turn;
    bool forward = true, backward = true;
    for (int i = 1; i < count; i++) {
        forward &= images[i] == slot + (turn + i) % count;
        backward &= images[i] == slot + (turn + count - i) % count;
    }
    return forward || backward;
}

static bool keeps_rules(const StickerMapper *self, int orbit, int image, Symmetry symmetry) {
    size_t count = (size_t)self->shapes[orbit].rules;
    const Illegal *rules = self->rules + self->first_rule[orbit];
    for (size_t i = 0; i < count; i++) {
        Illegal rule = {symmetry.stickers[rules[i].sticker], symmetry.colours[rules[i].colour]};
        rule = on_first_sticker(self, rule);
        if (!bsearch(&rule, self->rules + self->first_rule[image], count, sizeof rule,
                     compare_rules))
            return false;
    }
    return true;
}

/* Given that it takes moves to moves on that orbit. */
static bool keeps_pieces(const StickerMapper *self, int index, Symmetry symmetry) {
    const Colour *goal = self->puzzle->goal;
    Orbit orbit = self->puzzle->orbits[index];
    int image = self->orbit_of[symmetry.stickers[orbit.first]];
    for (int i = orbit.first; i < orbit_end(orbit); i++)
        if (symmetry.colours[goal[i]] != goal[symmetry.stickers[i]]) return false;
    return same_shape(self, index, image) && keeps_first_slot(self, orbit, symmetry.stickers) &&
           keeps_rules(self, index, image, symmetry);
}

static bool keeps_moves(const Puzzle *puzzle, Symmetry symmetry) {
    bool seen[MAX_PUZZLE_MOVES] = {0};
    for (int move = 0; move < puzzle->moves; move++) {
        int image = symmetry.moves[move];
        if (seen[image] || symmetry.moves[puzzle->inverse[move]] != puzzle->inverse[image])
            return false;
        seen[image] = true;
        const Sticker *from = puzzle_move(puzzle, move), *to = puzzle_move(puzzle, image);
        for (int i = 0; i < puzzle->stickers; i++)
            if (to[symmetry.stickers[i]] != symmetry.stickers[from[i]]) return false;
    }
    return true;
}

bool is_symmetry(StickerMapper *mapper, Symmetry symmetry) {
    const Puzzle *puzzle = mapper->puzzle;
    memset(mapper->taken, 0, (size_t)puzzle->stickers);
    for (int i = 0; i < puzzle->stickers; i++) {
        if (mapper->taken[symmetry.stickers[i]]) return false;
        mapper->taken[symmetry.stickers[i]] = true;
    }
    if (!keeps_moves(puzzle, symmetry)) return false;
    for (int i = 0; i < puzzle->orbit_count; i++)
        if (!keeps_pieces(mapper, i, symmetry)) return false;
    return true;
}

/* ---- The search ---- */

/* The image of an orbit's first sticker decides those of the rest. On failure all stay unmapped. */
static bool map_orbit_to(StickerMapper *self, int index, int image, Symmetry symmetry) {
    const Puzzle *puzzle = self->puzzle;
    Sticker *stickers = symmetry.stickers, *queue = self->queue;
    queue[0] = (Sticker)puzzle->orbits[index].first;
    stickers[queue[0]] = (Sticker)image;
    int count = 1;
    bool fits = true;
    for (int head = 0; fits && head < count; head++) {
        int sticker = queue[head], move = 0;
        symmetry.colours[puzzle->goal[sticker]] = puzzle->goal[stickers[sticker]];
        for (; fits && move < puzzle->moves; move++) {
            Sticker next = puzzle_move(puzzle, move)[sticker];
            Sticker wanted = puzzle_move(puzzle, symmetry.moves[move])[stickers[sticker]];
            if (stickers[next] == UNMAPPED) stickers[queue[count++] = next] = wanted;
            fits = stickers[next] == wanted;
        }
        *self->work += (uint64_t)move;
    }
    if (fits && keeps_pieces(self, index, symmetry)) return true;
    while (count) stickers[queue[--count]] = UNMAPPED;
    return false;
}

/* Orbits that would both do are alike in every way, so the first is never a wrong choice. */
static bool map_orbit(StickerMapper *self, int index, Symmetry symmetry) {
    for (int other = 0; other < self->puzzle->orbit_count; other++) {
        Orbit orbit = self->puzzle->orbits[other];
        ++*self->work;
        if (self->taken[orbit.first] || !same_shape(self, index, other)) continue;
        for (int image = orbit.first; image < orbit_end(orbit); image++) {
            if (*self->work > self->limit) return false;
            if (map_orbit_to(self, index, image, symmetry)) return self->taken[orbit.first] = true;
        }
    }
    return false;
}

bool map_stickers(StickerMapper *mapper, Symmetry symmetry) {
    const Puzzle *puzzle = mapper->puzzle;
    memset(mapper->taken, 0, (size_t)puzzle->stickers);
    for (int i = 0; i < puzzle->stickers; i++) symmetry.stickers[i] = UNMAPPED;
    for (int i = 0; i < puzzle->orbit_count; i++)
        if (!map_orbit(mapper, i, symmetry)) return false;
    return is_symmetry(mapper, symmetry);
}
