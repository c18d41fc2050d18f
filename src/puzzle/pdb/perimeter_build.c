#include "puzzle/pdb/perimeter_build.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "os/parallel.h"
#include "os/random.h"
#include "puzzle/model/prefixes.h"

/* Bits of a filter for each sequence. With the fewest, one position in eight passes by chance. */
enum { FEWEST_BITS = 5, USUAL_BITS = 16, INNER_BITS = 24 };

enum { PENDING = 1024, SEQUENCES_A_TASK = 1 << 16, FLUSHES_A_POLL = 64 };

/* The outer filter comes first in the share-out, as the others are so much smaller. */
void perimeter_plan(PerimeterShape *shape, const Sequences *sequences, double most, double bytes) {
    const double *counts = sequences->counts;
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
    const Builder *builder;
    Prefixes prefixes;
    atomic_size_t next;
    atomic_bool no_memory;
} Filling;

/* One thread's walk. Bits are set a while after their words were prefetched. */
typedef struct {
    const Filling *filling;
    int worker;
    bool stopped;
    int fixed, longest; /* it adds the sequences up to that long, which share so many moves */
    Colour *positions;  /* along the path */
    uint8_t path[MAX_SEQUENCE];
    size_t count, flushes;
    uint64_t *words[PENDING + MAX_PUZZLE_MOVES];
    uint64_t hashes[PENDING + MAX_PUZZLE_MOVES];
} Walk;

static void flush(Walk *walk) {
    bool shared = walk->filling->prefixes.count > 1;
    for (size_t i = 0; i < walk->count; i++) {
        uint64_t bits = perimeter_bits(walk->hashes[i]);
        if (shared)
            __atomic_fetch_or(walk->words[i], bits, __ATOMIC_RELAXED);
        else
            *walk->words[i] |= bits;
    }
    walk->count = 0;
    if (++walk->flushes % FLUSHES_A_POLL == 0)
        walk->stopped = monitor_stops(walk->filling->builder->monitor, walk->worker);
}

static void add_children(Walk *walk, const Colour *position, const uint8_t *moves, int count,
                         int radius) {
    const Perimeter *perimeter = walk->filling->perimeter;
    perimeter_hash(perimeter, walk->filling->builder->vector, position, moves, count,
                   walk->hashes + walk->count);
    Filter filter = perimeter->shape.filters[radius];
    for (size_t end = walk->count + (size_t)count; walk->count < end; walk->count++) {
        walk->words[walk->count] = perimeter_word(perimeter, filter, walk->hashes[walk->count]);
        __builtin_prefetch(walk->words[walk->count], 1);
    }
    if (walk->count >= PENDING) flush(walk);
}

static void add_sequences(Walk *walk, int length, const MoveMask *asleep) {
    const Sequences *sequences = walk->filling->sequences;
    const Perimeter *perimeter = walk->filling->perimeter;
    Colour *position = walk->positions + (size_t)length * perimeter->width;
    uint8_t moves[MAX_PUZZLE_MOVES];
    moves[0] = walk->path[length];
    int count = length < walk->fixed
                    ? 1
                    : sequences_next(sequences, walk->path, length, asleep, position, moves);
    add_children(walk, position, moves, count, length + 1);
    for (int i = 0; i < count && length + 1 < walk->longest && !walk->stopped; i++) {
        walk->path[length] = moves[i];
        permute(position + perimeter->width, position, puzzle_move(sequences->puzzle, moves[i]),
                sequences->puzzle->stickers);
        MoveMask next = sequences_asleep(sequences, asleep, moves[i]);
        add_sequences(walk, length + 1, &next);
    }
}

/* A move and its inverse give the goal as a child. */
static void add_goal(Walk *walk) {
    const Puzzle *puzzle = walk->filling->sequences->puzzle;
    Colour *neighbour = walk->positions + walk->filling->perimeter->width;
    permute(neighbour, puzzle->goal, puzzle_move(puzzle, 0), puzzle->stickers);
    add_children(walk, neighbour, puzzle->inverse, 1, 0);
}

/* Short sequences need a walk of their own, as one may lead to no prefix. */
static void add_share(Walk *walk, atomic_size_t *next) {
    const Prefixes *prefixes = &walk->filling->prefixes;
    const MoveMask none = {{0}};
    walk->longest = prefixes->length;
    if (!walk->worker) add_goal(walk);
    if (!walk->worker && walk->longest) add_sequences(walk, 0, &none);
    walk->fixed = prefixes->length;
    walk->longest = (int)walk->filling->perimeter->shape.radii - 1;
    while (walk->longest && !walk->stopped) {
        size_t task = atomic_fetch_add(next, 1);
        if (task >= prefixes->count) break;
        if (!walk->worker)
            walk->filling->builder->monitor->fraction = (double)task / (double)prefixes->count;
        memcpy(walk->path, prefixes_get(prefixes, task), (size_t)prefixes->length);
        add_sequences(walk, 0, &none);
    }
    flush(walk);
}

static void fill(void *context, int worker) {
    Filling *filling = context;
    const Puzzle *puzzle = filling->sequences->puzzle;
    size_t radii = (size_t)filling->perimeter->shape.radii;
    Walk *walk = calloc(1, sizeof *walk);
    Colour *positions = calloc((radii + 1) * filling->perimeter->width, sizeof *positions);
    if (walk && positions) {
        walk->filling = filling;
        walk->worker = worker;
        walk->positions =
            memcpy(positions, puzzle->goal, (size_t)puzzle->stickers * sizeof *positions);
        add_share(walk, &filling->next);
    } else {
        filling->no_memory = true;
    }
    free(walk);
    free(positions);
}

static void poll_monitor(void *context) {
    monitor_poll(((Filling *)context)->builder->monitor);
}

bool perimeter_fill(Perimeter *perimeter, const Sequences *sequences, const Builder *builder) {
    const Puzzle *puzzle = sequences->puzzle;
    write_weights(perimeter, puzzle);
    int radius = (int)perimeter->shape.radii - 1;
    double tasks = sequences->counts[radius] / SEQUENCES_A_TASK;
    Filling filling = {perimeter, sequences, .builder = builder};
    if (!prefixes_init(&filling.prefixes, sequences, puzzle->goal,
                       builder->threads > 1 ? prefixes_length(sequences, tasks, radius) : 0))
        return fail_memory(builder->error);
    parallel_run(filling.prefixes.count > 1 ? builder->threads : 1, fill, poll_monitor, &filling);
    prefixes_release(&filling.prefixes);
    if (filling.no_memory) return fail_memory(builder->error);
    return !monitor_stopped(builder->monitor) || fail_stopped(builder->error);
}
