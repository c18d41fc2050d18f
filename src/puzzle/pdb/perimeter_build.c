#include "puzzle/pdb/perimeter_build.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "os/parallel.h"
#include "os/random.h"
#include "puzzle/model/path_positions.h"

/* Bits of a filter for each sequence. With the fewest, one position in eight passes by chance. */
enum { FEWEST_BITS = 5, USUAL_BITS = 16, INNER_BITS = 24 };

enum { PENDING = 1024, SEQUENCES_A_THREAD = 1 << 16, PREFIXES_A_TAKE = 16, FLUSHES_A_POLL = 64 };

void perimeter_plan(PerimeterShape *shape, const Sequences *sequences, const Prefixes *prefixes,
                    double most, double bytes) {
    double counts[MAX_SEQUENCE];
    double distinct = (double)prefixes->count / sequences->counts[prefixes->length];
    for (int length = 0; length < MAX_SEQUENCE; length++)
        counts[length] = sequences->counts[length] * (length > prefixes->length ? distinct : 1);
    size_t radii = 1;
    double total = 1;
    while (radii < MAX_SEQUENCE && total + counts[radii] <= most &&
           (total + counts[radii]) * FEWEST_BITS <= 8 * bytes)
        total += counts[radii++];
    double wanted = (total - counts[radii - 1]) * INNER_BITS + counts[radii - 1] * USUAL_BITS;
    double share = wanted > 8 * bytes ? 8 * bytes / wanted : 1;
    *shape = (PerimeterShape){.radii = radii};
    uint64_t first = 0;
    for (size_t radius = 0; radius < radii; radius++) {
        double words = counts[radius] * share * (radius + 1 < radii ? INNER_BITS : USUAL_BITS) / 64;
        shape->filters[radius] =
            (Filter){first, words < UINT32_MAX ? (uint64_t)words + 1 : UINT32_MAX};
        first += shape->filters[radius].words;
    }
}

static void write_weights(Perimeter *perimeter, const Puzzle *puzzle) {
    for (int move = 0; move < puzzle->moves; move++) {
        int16_t *weights = perimeter->weights + 2 * perimeter->width * (size_t)move;
        for (int sticker = 0; sticker < puzzle->stickers; sticker++) {
            uint64_t bits = random_mix((uint64_t)sticker + 1);
            Sticker from = puzzle_move(puzzle, move)[sticker];
            weights[from] = (int16_t)((int)(bits & 0xffff) - 0x8000);
            weights[perimeter->width + from] = (int16_t)((int)(bits >> 48) - 0x8000);
        }
    }
}

typedef struct {
    Perimeter *perimeter;
    const Sequences *sequences;
    const Prefixes *prefixes;
    const Builder *builder;
    int threads;
    atomic_size_t next;
    atomic_bool no_memory;
    atomic_uint_fast64_t counts[MAX_SEQUENCE];
} Filling;

/* One thread's walk. Bits are set a while after their words were prefetched. */
typedef struct {
    Filling *filling;
    int worker;
    bool stopped;
    PathPositions replayed;
    uint8_t path[MAX_SEQUENCE];
    uint64_t counts[MAX_SEQUENCE];
    size_t pending, flushes;
    uint64_t *words[PENDING + MAX_PUZZLE_MOVES];
    uint64_t hashes[PENDING + MAX_PUZZLE_MOVES];
} Walk;

static void flush(Walk *walk) {
    bool shared = walk->filling->threads > 1;
    for (size_t i = 0; i < walk->pending; i++) {
        uint64_t bits = perimeter_bits(walk->hashes[i]);
        if (shared)
            __atomic_fetch_or(walk->words[i], bits, __ATOMIC_RELAXED);
        else
            *walk->words[i] |= bits;
    }
    walk->pending = 0;
    if (++walk->flushes % FLUSHES_A_POLL == 0)
        walk->stopped = monitor_stops(walk->filling->builder->monitor, walk->worker);
}

static void add_children(Walk *walk, const Colour *position, const uint8_t *moves, int count,
                         int radius) {
    const Perimeter *perimeter = walk->filling->perimeter;
    uint64_t *hashes = walk->hashes + walk->pending, **words = walk->words + walk->pending;
    perimeter_hash(perimeter, walk->filling->builder->vector, position, moves, count, hashes);
    Filter filter = perimeter->shape.filters[radius];
    for (int i = 0; i < count; i++) {
        words[i] = perimeter_word(perimeter, filter, hashes[i]);
        __builtin_prefetch(words[i], 1);
    }
    walk->counts[radius] += (uint64_t)count;
    walk->pending += (size_t)count;
    if (walk->pending >= PENDING) flush(walk);
}

/* Those that go on from the path, up to the `longest`. */
static void add_sequences(Walk *walk, int length, int longest, const MoveMask *asleep) {
    const Sequences *sequences = walk->filling->sequences;
    const Colour *position = path_position(&walk->replayed, walk->path, length);
    uint8_t moves[MAX_PUZZLE_MOVES];
    int count = sequences_next(sequences, walk->path, length, asleep, position, moves);
    if (count) add_children(walk, position, moves, count, length + 1);
    for (int i = 0; i < count && length + 1 < longest && !walk->stopped; i++) {
        walk->path[length] = moves[i];
        MoveMask next = sequences_asleep(sequences, asleep, moves[i]);
        add_sequences(walk, length + 1, longest, &next);
    }
}

/* A move and its inverse give the goal as a child. */
static void add_shortest(Walk *walk, int longest) {
    const Puzzle *puzzle = walk->filling->sequences->puzzle;
    if (!puzzle->moves) return;
    add_children(walk, path_position(&walk->replayed, puzzle->inverse, 1), (uint8_t[]){0}, 1, 0);
    if (longest) add_sequences(walk, 0, longest, &(MoveMask){{0}});
}

static void add_from_prefixes(Walk *walk, int longest) {
    Filling *filling = walk->filling;
    const Prefixes *prefixes = filling->prefixes;
    for (size_t first = 0; first < prefixes->count && !walk->stopped;) {
        first = atomic_fetch_add(&filling->next, PREFIXES_A_TAKE);
        if (!walk->worker)
            filling->builder->monitor->fraction =
                (double)first /
                (double)(prefixes->count + PREFIXES_A_TAKE * (size_t)filling->threads);
        for (size_t i = first; i < first + PREFIXES_A_TAKE && i < prefixes->count; i++) {
            memcpy(walk->path, prefixes_get(prefixes, i), (size_t)prefixes->length);
            MoveMask asleep =
                sequences_asleep_after(filling->sequences, walk->path, prefixes->length);
            add_sequences(walk, prefixes->length, longest, &asleep);
        }
    }
}

static void fill(void *context, int worker) {
    Filling *filling = context;
    const Puzzle *puzzle = filling->sequences->puzzle;
    size_t radii = (size_t)filling->perimeter->shape.radii, width = filling->perimeter->width;
    int longest = (int)radii - 1, fixed = filling->prefixes->length;
    Walk *walk = calloc(1, sizeof *walk);
    Colour *positions = calloc((radii + 1) * width, sizeof *positions);
    if (walk && positions) {
        walk->filling = filling;
        walk->worker = worker;
        memcpy(positions, puzzle->goal, (size_t)puzzle->stickers * sizeof *positions);
        walk->replayed = (PathPositions){puzzle, positions, .width = width};
        if (!worker) add_shortest(walk, fixed < longest ? fixed : longest);
        if (fixed < longest) add_from_prefixes(walk, longest);
        flush(walk);
        for (size_t i = 0; i < radii; i++) atomic_fetch_add(&filling->counts[i], walk->counts[i]);
    } else {
        filling->no_memory = true;
    }
    free(walk);
    free(positions);
}

bool perimeter_fill(Perimeter *perimeter, const Sequences *sequences, const Prefixes *prefixes,
                    Table *table, const Builder *builder) {
    write_weights(perimeter, sequences->puzzle);
    int radii = (int)perimeter->shape.radii;
    Filling filling = {
        perimeter, sequences, prefixes, builder,
        .threads = sequences->counts[radii - 1] > SEQUENCES_A_THREAD ? builder->threads : 1};
    parallel_run_monitored(filling.threads, fill, builder->monitor, &filling);
    if (filling.no_memory) return fail_memory(builder->error);
    for (table->levels = 0; table->levels < radii; table->levels++)
        table->histogram[table->levels] = filling.counts[table->levels];
    return !monitor_stopped(builder->monitor) || fail_stopped(builder->error);
}
