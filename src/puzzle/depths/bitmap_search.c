/* The largest factor numbers the bits of a *row*, and the others number the rows. A move takes a
 * whole row to one other, so a thread can fill a row of the next level by itself, in its cache. */
#include "puzzle/depths/bitmap_search.h"

#include <string.h>

#include "os/parallel.h"

enum { WORDS_PER_TASK = 4096 };

typedef struct {
    const Puzzle *puzzle;
    const Factors *factors;
    Effort *effort;
    size_t rows, row_words;
    uint64_t *seen, *last, *next;
    atomic_size_t next_row;
    _Atomic(uint64_t) size; /* of the next level */
} BitmapSearch;

static size_t row_after(const Factors *factors, size_t row, int move) {
    size_t after = 0, weight = 1;
    for (const Factor *factor = factors->of + 1; factor < factors->of + factors->count; factor++) {
        after += weight * factor->after[(size_t)move * factor->size + row % factor->size];
        weight *= factor->size;
        row /= factor->size;
    }
    return after;
}

/* Returns how many positions of the next level it has. */
static uint64_t fill_row(BitmapSearch *self, size_t row) {
    const Factor *columns = self->factors->of;
    size_t words = self->row_words;
    uint64_t *next = self->next + row * words, *seen = self->seen + row * words, count = 0;
    memset(next, 0, words * sizeof *next);
    for (int move = 0; move < self->puzzle->moves; move++) {
        size_t source = row_after(self->factors, row, self->puzzle->inverse[move]);
        const uint64_t *last = self->last + source * words;
        const uint32_t *after = columns->after + (size_t)move * columns->size;
        for (size_t word = 0; word < words; word++)
            for (uint64_t bits = last[word]; bits; bits &= bits - 1) {
                uint32_t column = after[word * 64 + (size_t)__builtin_ctzll(bits)];
                next[column / 64] |= (uint64_t)1 << column % 64;
            }
    }
    for (size_t word = 0; word < words; word++) {
        next[word] &= ~seen[word];
        seen[word] |= next[word];
        if (next[word]) count += (uint64_t)__builtin_popcountll(next[word]);
    }
    return count;
}

static void fill_rows(void *context, int worker) {
    BitmapSearch *self = context;
    size_t task = WORDS_PER_TASK / self->row_words + 1;
    for (size_t first; (first = atomic_fetch_add(&self->next_row, task)) < self->rows;) {
        if (!worker) self->effort->monitor->fraction = (double)first / (double)self->rows;
        if (effort_ended(self->effort, worker)) return;
        uint64_t count = 0;
        for (size_t row = first; row < first + task && row < self->rows; row++)
            count += fill_row(self, row);
        self->size += count;
    }
}

static bool count_levels(BitmapSearch *self, int threads, Depths *depths) {
    self->seen[0] = self->last[0] = 1;
    size_t tasks = self->rows * self->row_words / WORDS_PER_TASK + 1;
    for (size_t level = 1;; level++) {
        self->next_row = 0;
        self->size = 0;
        parallel_run(tasks < (size_t)threads ? (int)tasks : threads, fill_rows, NULL, self);
        if (self->effort->reached || !histogram_record(depths, level, self->size, self->effort))
            return false;
        if (!self->size) return true;
        uint64_t *spare = self->last;
        self->last = self->next;
        self->next = spare;
    }
}

bool bitmap_search(const Puzzle *puzzle, const Factors *factors, int threads, Effort *effort,
                   Depths *depths) {
    BitmapSearch self = {puzzle, factors, effort, 1, .row_words = (factors->of->size + 63) / 64};
    for (int i = 1; i < factors->count; i++) self.rows *= factors->of[i].size;
    self.seen = effort_alloc(effort, self.rows, BITMAPS * self.row_words * sizeof(uint64_t));
    if (!self.seen) return false;
    self.last = self.seen + self.rows * self.row_words;
    self.next = self.last + self.rows * self.row_words;
    bool complete = count_levels(&self, threads, depths);
    effort_free(effort, self.seen);
    return complete;
}
