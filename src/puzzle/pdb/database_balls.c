#include "puzzle/pdb/database_balls.h"

#include <stdlib.h>
#include <string.h>

#include "os/memory.h"
#include "os/parallel_for.h"
#include "os/random.h"
#include "puzzle/pdb/dilation.h"

enum {
    SAMPLES = 256,
    WORDS_A_TAKE = 1 << 13, /* of slabs, that a thread takes at once */
    WORDS_A_THREAD = 1 << 15,
    MOST_TELLING_VIEWS = 8,
};

/* ---- A level ---- */

typedef struct {
    Dilation dilation;
    uint32_t *counts; /* of the new ball */
    uint8_t *scratch;
} Level;

static void dilate_slabs(void *context, size_t first, size_t end, int worker) {
    Level *level = context;
    const Database *database = level->dilation.database;
    void *scratch = level->scratch + (size_t)worker * dilation_scratch_bytes(database);
    for (size_t slab = first; slab < end; slab++)
        level->counts[slab] = dilate_slab(&level->dilation, slab, scratch);
}

/* ---- When to stop ---- */

/* Many entries may be no position, so the share of positions in a ball is found from a long walk.
 */
static void draw_samples(const Database *database, Coordinates *samples) {
    enum { FIRST_STEPS = 1024, STEPS = 16 };
    Random random = {0};
    Coordinates entry = {0};
    for (int i = 0; i < SAMPLES; i++) {
        for (uint64_t steps = (i ? STEPS : FIRST_STEPS) + random_below(&random, 2); steps; steps--)
            entry = database_step(database, entry, random_next(&random) % database->moves);
        samples[i] = entry;
    }
}

static bool next_ball_prunes(const Database *database, const uint64_t *ball,
                             const Coordinates *samples) {
    int within = 0;
    for (int i = 0; i < SAMPLES; i++) {
        bool near = bit_is_set(ball, database_index(database, samples[i]));
        for (size_t move = 0; move < database->moves && !near; move++)
            near = bit_is_set(ball,
                              database_index(database, database_step(database, samples[i], move)));
        within += near;
    }
    double passing = 1;
    for (uint32_t view = 0; view < database->shape.views && view < MOST_TELLING_VIEWS; view++)
        passing *= (double)within / SAMPLES;
    return passing < MOST_PASSING;
}

/* ---- Folding ---- */

static void fold(Database *database, Ball *ball, Ball into) {
    const uint64_t *from = database->bits + ball->word;
    uint64_t *to = database->bits + into.word;
    size_t words =
        ball->fold ? database_folded_words(database, ball->fold) : database_ball_words(database);
    memset(to, 0, database_folded_words(database, into.fold) * sizeof *to);
    for (uint64_t word = 0, fold = into.fold - ball->fold; word < words; word++)
        to[word >> fold] |= from[word];
    *ball = into;
}

/* Moves each of those balls to the next smaller place, which frees the whole place of the last. */
static void fold_all(Database *database, size_t least, size_t last) {
    Folding folding = database->shape.folding;
    Ball places[MAX_SEQUENCE];
    uint64_t word = folding.whole * database_ball_words(database);
    for (size_t age = 0; age <= last - least; age++) {
        places[age] = (Ball){word, folding_fold(folding, age)};
        word += database_folded_words(database, places[age].fold);
    }
    for (size_t radius = least; radius <= last; radius++)
        fold(database, &database->balls[radius], places[last - radius]);
}

/* ---- All levels ---- */

typedef struct {
    Database *database;
    const Puzzle *puzzle;
    const Builder *builder;
    int threads;
    uint32_t *counts; /* for each whole ball in turn, of each slab */
    uint8_t *scratch;
    uint64_t sizes[MAX_SEQUENCE];
} Filling;

static uint32_t *counts_of(const Filling *filling, size_t radius) {
    const DatabaseShape *shape = &filling->database->shape;
    return filling->counts + radius % shape->folding.whole * shape->slabs;
}

/* The whole balls take turns in their places. False if it was stopped. */
static bool add_ball(Filling *filling, size_t radius) {
    Database *database = filling->database;
    Ball *ball = &database->balls[radius];
    *ball = (Ball){radius % database->shape.folding.whole * database_ball_words(database), 0};
    Level level = {{database, filling->puzzle, filling->builder->vector,
                    database->bits + ball[-1].word, database->bits + ball->word,
                    counts_of(filling, radius - 1)},
                   counts_of(filling, radius),
                   filling->scratch};
    Loop loop = {database->shape.slabs, WORDS_A_TAKE / database->slab_words + 1, filling->threads,
                 filling->builder->monitor, .to = 1};
    if (!parallel_for(loop, dilate_slabs, &level)) return false;
    for (size_t slab = 0; slab < database->shape.slabs; slab++)
        filling->sizes[radius] += level.counts[slab];
    return true;
}

static bool add_balls(Filling *filling, size_t least, Table *table) {
    Database *database = filling->database;
    Ball *balls = database->balls;
    Coordinates samples[SAMPLES];
    draw_samples(database, samples);
    balls[0] = (Ball){0, 0};
    database->bits[0] = filling->counts[0] = 1;
    memset(table->histogram, 0, sizeof table->histogram);
    table->histogram[0] = filling->sizes[0] = 1;

    size_t radius = 1;
    for (; radius < MAX_SEQUENCE && table->histogram[radius - 1] &&
           next_ball_prunes(database, database->bits + balls[radius - 1].word, samples);
         radius++) {
        size_t whole = database->shape.folding.whole;
        if (radius >= least + whole) fold_all(database, least, radius - whole);
        monitor_task(filling->builder->monitor, "building %s: depth %zu", table->name, radius);
        if (!add_ball(filling, radius)) return fail_stopped(filling->builder->error);
        table->histogram[radius] = filling->sizes[radius] - filling->sizes[radius - 1];
    }
    database->shape.radii = (uint32_t)radius;
    table->levels = (int)radius;
    return true;
}

bool database_fill_balls(Database *database, const Puzzle *puzzle, int least, Table *table,
                         const Builder *builder) {
    size_t threads = database_ball_words(database) / WORDS_A_THREAD + 1;
    if (threads > (size_t)builder->threads) threads = (size_t)builder->threads;
    size_t scratch_bytes = threads * dilation_scratch_bytes(database);
    Filling filling = {
        database,
        puzzle,
        builder,
        (int)threads,
        calloc((size_t)database->shape.folding.whole * database->shape.slabs, sizeof(uint32_t)),
        .scratch = pages_alloc(scratch_bytes)};
    bool filled = filling.counts && filling.scratch ? add_balls(&filling, (size_t)least, table)
                                                    : fail_memory(builder->error);
    free(filling.counts);
    pages_free(filling.scratch, scratch_bytes);
    return filled;
}
