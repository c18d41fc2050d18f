#include "puzzle/model/sequences.h"

#include <stdlib.h>
#include <string.h>

#include "os/random.h"

enum { WALKS = 96, MOST_WALKED = 48, MOST_ILLEGAL_WORDS = 1 << 16 };

/* Counts past this are of use to no table. */
static const double AMPLE_COUNT = 1e9;

static uint64_t hash_of(const Sticker *from, int stickers) {
    uint64_t hash = 0;
    for (int i = 0; i < stickers; i++) hash = hash * 0x9e3779b97f4a7c15 + from[i];
    return hash;
}

/* If both moved a sticker with a rule, one order might pass through an illegal position. */
static bool commute(const Puzzle *puzzle, const Sticker *a, const Sticker *b) {
    for (int i = 0; i < puzzle->stickers; i++)
        if (a[b[i]] != b[a[i]]) return false;
    for (int i = 0; i < puzzle->illegal_count; i++) {
        Sticker sticker = puzzle->illegal[i].sticker;
        if (a[sticker] != sticker && b[sticker] != sticker) return false;
    }
    return true;
}

/* Whether it does nothing, or what one move does. */
static bool is_short(const Puzzle *puzzle, const uint64_t *hashes, const Sticker *product) {
    int fixed = 0;
    while (fixed < puzzle->stickers && product[fixed] == fixed) fixed++;
    if (fixed == puzzle->stickers) return true;
    uint64_t hash = hash_of(product, puzzle->stickers);
    size_t bytes = (size_t)puzzle->stickers * sizeof *product;
    for (int move = 0; move < puzzle->moves; move++)
        if (hashes[move] == hash && memcmp(puzzle_move(puzzle, move), product, bytes) == 0)
            return true;
    return false;
}

/* A run that goes over half way round is longer than the way back, and of two that are equal the
 * forward one stays. Either might be the only legal one, though. */
static uint8_t longest_run(const Puzzle *puzzle, Power power) {
    int run = (power.order - (power.power > 1)) / 2;
    return puzzle->illegal_count || run > MAX_SEQUENCE ? UINT8_MAX : (uint8_t)run;
}

/* The half turns count in binary, with backward as 1. */
bool sequences_vary_half_turns(const Sequences *self, uint8_t *path, int length) {
    for (int first = 0, end = 0; first < length; first = end) {
        uint8_t move = path[first];
        while (end < length && path[end] == move) end++;
        Power power = self->puzzle->powers[move];
        if (self->longest_run[move] == UINT8_MAX || 2 * (end - first) != power.order) continue;
        memset(path + first, self->puzzle->inverse[move], (size_t)(end - first));
        if (power.power == 1) return true;
    }
    return false;
}

static void relate_moves(Sequences *self, Sticker *product) {
    const Puzzle *puzzle = self->puzzle;
    uint64_t hashes[MAX_PUZZLE_MOVES];
    memset(self->longest_run, UINT8_MAX, sizeof self->longest_run);
    for (int move = 0; move < puzzle->moves; move++)
        hashes[move] = hash_of(puzzle_move(puzzle, move), puzzle->stickers);
    for (int move = 0; move < puzzle->moves; move++) {
        const Sticker *first = puzzle_move(puzzle, move);
        mask_add(&self->all, move);
        for (int next = 0; next < puzzle->moves; next++) {
            const Sticker *second = puzzle_move(puzzle, next);
            bool swaps = next != move && commute(puzzle, first, second);
            if (swaps) mask_add(&self->commuting[move], next);
            permute(product, first, second, puzzle->stickers);
            if ((swaps && next < move) || is_short(puzzle, hashes, product))
                mask_add(&self->never_after[move], next);
            else if (next == move)
                self->longest_run[move] = longest_run(puzzle, puzzle->powers[move]);
        }
    }
}

/* ---- Illegal moves ---- */

static size_t illegal_words(const Puzzle *puzzle) {
    size_t words = (size_t)(puzzle->moves + 63) / 64 * (size_t)(puzzle->stickers * puzzle->colours);
    return puzzle->illegal_count && words <= MOST_ILLEGAL_WORDS ? words : 0;
}

static void note_illegal(Sequences *self) {
    const Puzzle *puzzle = self->puzzle;
    for (int move = 0; self->illegal_words && move < puzzle->moves; move++)
        for (int i = 0; i < puzzle->illegal_count; i++) {
            Illegal rule = puzzle->illegal[i];
            int row = move / 64 * puzzle->stickers + puzzle_move(puzzle, move)[rule.sticker];
            self->illegal[row * puzzle->colours + rule.colour] |= (uint64_t)1 << move % 64;
        }
}

uint64_t sequences_illegal(const Sequences *self, const Colour *position, int word) {
    const Puzzle *puzzle = self->puzzle;
    uint64_t illegal = 0;
    if (self->illegal_words) {
        const uint64_t *row = self->illegal + word * puzzle->stickers * puzzle->colours;
        for (int i = 0; i < puzzle->stickers; i++, row += puzzle->colours)
            illegal |= row[position[i]];
    } else {
        for (int move = word * 64; move < puzzle->moves && move / 64 == word; move++)
            illegal |= (uint64_t)!puzzle_allows(puzzle, position, move) << move % 64;
    }
    return illegal;
}

/* ---- Counting them, by walks that are drawn afresh from the children of the last ones ---- */

typedef struct {
    MoveMask asleep;
    uint8_t path[MOST_WALKED];
    uint8_t next[MAX_PUZZLE_MOVES];
    int choices;
    Colour *position;
} Walk;

static void draw_child(const Sequences *self, const Walk *walks, int length, int pick,
                       Walk *child) {
    while (pick >= walks->choices) pick -= walks++->choices;
    int move = walks->next[pick];
    child->asleep = sequences_asleep(self, &walks->asleep, move);
    memcpy(child->path, walks->path, (size_t)length);
    child->path[length] = (uint8_t)move;
    if (self->puzzle->illegal_count)
        permute(child->position, walks->position, puzzle_move(self->puzzle, move),
                self->puzzle->stickers);
}

/* Returns the length that it got to. */
static int walk_and_count(Sequences *self, Walk *walks) {
    Walk *children = walks + WALKS;
    Random random = {0};
    int length = 0;
    for (; length < MOST_WALKED && self->counts[length] < AMPLE_COUNT; length++) {
        int total = 0;
        for (Walk *walk = walks; walk < walks + WALKS; walk++)
            total += walk->choices =
                sequences_next(self, walk->path, length, &walk->asleep, walk->position, walk->next);
        if (!total) break;
        self->counts[length + 1] = self->counts[length] * total / WALKS;
        for (int i = 0; i < WALKS; i++)
            draw_child(self, walks, length,
                       (i * total + (int)random_below(&random, (uint64_t)total)) / WALKS,
                       &children[i]);
        Walk *parents = walks;
        walks = children;
        children = parents;
    }
    return length;
}

/* The mean of the last few ratios, which may swing from move to move. */
static double growth_of(const double *counts, int length) {
    int first = length > 4 ? length - 4 : 0;
    double more = 0, fewer = 0;
    for (int i = first; i < length; i++) {
        more += counts[i + 1];
        fewer += counts[i];
    }
    return more > fewer ? more / fewer : 1;
}

Sequences *sequences_new(const Puzzle *puzzle) {
    size_t stickers = (size_t)puzzle->stickers;
    Sequences *self = calloc(1, sizeof *self + illegal_words(puzzle) * sizeof *self->illegal);
    Walk *walks = calloc(2 * WALKS, sizeof *walks);
    Colour *positions = malloc((2 * WALKS * stickers + 1) * sizeof *positions);
    if (self && walks && positions) {
        self->puzzle = puzzle;
        self->illegal_words = illegal_words(puzzle);
        note_illegal(self);
        relate_moves(self, positions);
        for (size_t i = 0; i < 2 * WALKS; i++)
            walks[i].position =
                memcpy(positions + i * stickers, puzzle->goal, stickers * sizeof *positions);
        self->counts[0] = 1;
        int length = walk_and_count(self, walks);
        self->growth = growth_of(self->counts, length);
        for (; length < MAX_SEQUENCE; length++)
            self->counts[length + 1] =
                self->counts[length] * (self->counts[length] < 1e100 ? self->growth : 1);
    } else {
        free(self);
        self = NULL;
    }
    free(walks);
    free(positions);
    return self;
}
