/* Canonical sequences of moves: those that a search must try. Every shortest solution is one of
 * them, but for the order of moves that commute and, in quarter turns, the way round that a half
 * turn goes.
 *
 * A sequence is followed with the set of moves that may not come next: a *sleep set*.
 * It has those that would merge with an earlier move, or belong before it. */
#ifndef LOYD_PUZZLE_MODEL_SEQUENCES_H
#define LOYD_PUZZLE_MODEL_SEQUENCES_H

#include "puzzle/model/puzzle.h"

enum { MASK_WORDS = 4, MAX_SEQUENCE = 250 };

/* A bit for each move. */
typedef struct {
    uint64_t words[MASK_WORDS];
} MoveMask;

static inline void mask_add(MoveMask *mask, int move) {
    mask->words[move / 64] |= (uint64_t)1 << move % 64;
}

static inline bool mask_has(const MoveMask *mask, int move) {
    return mask->words[move / 64] >> move % 64 & 1;
}

typedef struct {
    const Puzzle *puzzle;
    MoveMask all;
    MoveMask never_after[MAX_PUZZLE_MOVES], commuting[MAX_PUZZLE_MOVES];
    uint8_t longest_run[MAX_PUZZLE_MOVES]; /* of each, in a row */

    double counts[MAX_SEQUENCE + 1]; /* of legal sequences from the goal, by length; estimated */
    double growth;                   /* of those, a move */

    /* The moves that take a colour from a sticker to where it may not be, by word, sticker and
     * colour. There are none if they would take too much room. */
    size_t illegal_words;
    uint64_t illegal[];
} Sequences;

/* Borrows the puzzle. To be given to `free`; NULL if out of memory. */
Sequences *sequences_new(const Puzzle *puzzle);

/* The growth for forecasts of work, which sum series in its inverse and so need it above 1. */
static inline double sequences_forecast_growth(const Sequences *self) {
    return self->growth + 0.1;
}

static inline MoveMask sequences_asleep(const Sequences *self, const MoveMask *before, int move) {
    MoveMask after;
    for (int i = 0; i < MASK_WORDS; i++)
        after.words[i] =
            self->never_after[move].words[i] | (before->words[i] & self->commuting[move].words[i]);
    return after;
}

static inline MoveMask sequences_asleep_after(const Sequences *self, const uint8_t *path,
                                              int length) {
    MoveMask asleep = {{0}};
    for (int i = 0; i < length; i++) asleep = sequences_asleep(self, &asleep, path[i]);
    return asleep;
}

/* Steps from a canonical sequence through those that differ only in the way round that half turns
 * go. False, with the canonical one back in `path`, once there are no more. */
bool sequences_vary_half_turns(const Sequences *self, uint8_t *path, int length);

/* One word of the mask of the moves that lead to illegal positions. */
uint64_t sequences_illegal(const Sequences *self, const Colour *position, int word);

/* Lists the moves that may follow the `length` of `path`, and returns their count. `position` is
 * where it leads, and is read only if the puzzle has illegal ones. */
static inline int sequences_next(const Sequences *self, const uint8_t *path, int length,
                                 const MoveMask *asleep, const Colour *position, uint8_t *moves) {
    const Puzzle *puzzle = self->puzzle;
    int last = length ? path[length - 1] : 0, run = 0;
    if (self->longest_run[last] < UINT8_MAX)
        while (run < length && path[length - 1 - run] == last) run++;
    int count = 0;
    for (int i = 0; i * 64 < puzzle->moves; i++) {
        uint64_t left = self->all.words[i] & ~asleep->words[i];
        if (run >= self->longest_run[last] && i == last / 64) left &= ~((uint64_t)1 << last % 64);
        if (puzzle->illegal_count) left &= ~sequences_illegal(self, position, i);
        for (; left; left &= left - 1) moves[count++] = (uint8_t)(i * 64 + __builtin_ctzll(left));
    }
    return count;
}

#endif
