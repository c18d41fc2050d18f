#include "puzzle/group/refinement.h"

#include <stdlib.h>
#include <string.h>

#include "os/random.h"

struct Refinement {
    const Puzzle *puzzle;
    uint64_t *work;
    uint64_t *next, *colours;
    uint64_t stickers[];
};

Refinement *refinement_new(const Puzzle *puzzle, uint64_t *work) {
    size_t stickers = (size_t)puzzle->stickers;
    Refinement *self = malloc(sizeof *self + 3 * stickers * sizeof(uint64_t));
    if (!self) return NULL;
    self->puzzle = puzzle;
    self->work = work;
    self->next = self->stickers + stickers;
    self->colours = self->next + stickers;
    return self;
}

void refinement_free(Refinement *refinement) {
    free(refinement);
}

int most_ambiguous_move(const Puzzle *puzzle, const MoveHashes *hashes) {
    int best = -1, best_count = 1;
    for (int move = 0; move < puzzle->moves; move++) {
        if (puzzle->powers[move].power != 1) continue;
        int count = 0;
        for (int other = 0; other < puzzle->moves; other++)
            count += hashes->of[other] == hashes->of[move];
        if (count <= best_count) continue;
        best = move;
        best_count = count;
    }
    return best;
}

static void refine_once(Refinement *self, MoveHashes *hashes) {
    const Puzzle *puzzle = self->puzzle;
    uint64_t *stickers = self->stickers, *next = self->next;
    memset(self->colours, 0, (size_t)puzzle->colours * sizeof(uint64_t));
    for (int i = 0; i < puzzle->stickers; i++) self->colours[puzzle->goal[i]] += stickers[i];
    for (int i = 0; i < puzzle->stickers; i++)
        next[i] = stickers[i] + random_mix(self->colours[puzzle->goal[i]]);

    for (int move = 0; move < puzzle->moves; move++) {
        const Sticker *from = puzzle_move(puzzle, move);
        uint64_t hash = hashes->of[move], sum = hash;
        for (int i = 0; i < puzzle->stickers; i++) {
            if (from[i] == i) continue;
            uint64_t arc = random_mix(hash + 3 * stickers[i] + 5 * stickers[from[i]]);
            next[i] += arc;
            sum += arc;
        }
        hashes->of[move] = random_mix(sum);
    }
    for (int i = 0; i < puzzle->stickers; i++) stickers[i] = random_mix(next[i]);
    *self->work += (uint64_t)(puzzle->moves + 1) * (uint64_t)(puzzle->stickers + 1);
}

static void forget_stickers(Refinement *self) {
    for (int i = 0; i < self->puzzle->stickers; i++) self->stickers[i] = 1;
}

void refine(Refinement *refinement, MoveHashes *hashes, int rounds) {
    forget_stickers(refinement);
    for (int round = 0; round < rounds; round++) refine_once(refinement, hashes);
}

static int compare_hashes(const void *a, const void *b) {
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static int count_distinct(const uint64_t *hashes, int count, uint64_t *sorted) {
    memcpy(sorted, hashes, (size_t)count * sizeof *sorted);
    qsort(sorted, (size_t)count, sizeof *sorted, compare_hashes);
    int distinct = 0;
    for (int i = 0; i < count; i++) distinct += !i || sorted[i] != sorted[i - 1];
    return distinct;
}

static int count_cells(Refinement *self, const MoveHashes *hashes) {
    MoveHashes sorted;
    return count_distinct(hashes->of, self->puzzle->moves, sorted.of) +
           count_distinct(self->stickers, self->puzzle->stickers, self->next);
}

int refine_until_stable(Refinement *refinement, MoveHashes *hashes, int most) {
    forget_stickers(refinement);
    int rounds = 0, before = -1, cells = 0;
    while (rounds < most && cells > before &&
           most_ambiguous_move(refinement->puzzle, hashes) >= 0) {
        refine_once(refinement, hashes);
        rounds++;
        before = cells;
        cells = count_cells(refinement, hashes);
    }
    return rounds;
}
