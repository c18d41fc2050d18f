#include "tile/pdb/build.h"

#include <stdlib.h>
#include <string.h>

#include "os/memory.h"
#include "os/parallel_for.h"
#include "tile/pdb/permutation_set.h"
#include "tile/pdb/transpose.h"

enum { WORDS_PER_JOB = 1 << 15, WORDS_PER_THREAD = 1 << 16 };

/* Each entry has two bits. If `settled`, its `mark` is bit 1 of its distance; if not, a mark means
 * that it is on the frontier. A level changes only the cohorts of one parity and reads only the
 * others, so threads need no locks. */
typedef struct {
    const Index *index;
    PermutationSets *layout;
    Word *settled, *marks;
    struct CohortState *states;
    Step *steps;
    Monitor *monitor;

    int depth;
    atomic_uint_fast64_t found;
} Builder;

typedef struct CohortState {
    size_t first_step;
    uint32_t reached, frontier;
    uint8_t step_count, parity;
} CohortState;

static size_t plane_bytes(const Index *index) {
    return (size_t)index->cohort_count * permutation_sets_words(index->tiles) * sizeof(Word);
}

static size_t most_steps(int tiles, bool every_move) {
    return (size_t)(every_move ? DIRECTIONS : DIRECTIONS * tiles);
}

static size_t step_bytes(const Index *index) {
    return index->cohort_count * most_steps(index->tiles, index->pattern.every_move) * sizeof(Step);
}

double build_estimate_bytes(const Pattern *pattern, double cohorts) {
    int tiles = cells_count(pattern->cells);
    size_t words = permutation_sets_words(tiles);
    size_t each = 2 * words * sizeof(Word) + sizeof(CohortState) +
                  most_steps(tiles, pattern->every_move) * sizeof(Step);
    size_t layout_bytes =
        sizeof(PermutationSets) + words * sizeof(WordMove) * (size_t)(tiles * tiles);
    return cohorts * (double)each + (double)layout_bytes;
}

static bool list_steps(Builder *builder) {
    const Index *index = builder->index;
    size_t count = 0;
    for (uint32_t cohort = 0; cohort < index->cohort_count; cohort++) {
        if (cohort % 4096 == 0 && monitor_poll(builder->monitor)) return false;
        size_t first = count;
        for (Direction direction = 0; direction < DIRECTIONS; direction++)
            for (Cells cells = index_movers(index, cohort, direction); cells; cells &= cells - 1)
                builder->steps[count++] = index_step(index, cohort, cells_first(cells), direction);
        builder->states[cohort] = (CohortState){.first_step = first,
                                                .step_count = (uint8_t)(count - first),
                                                .parity = (uint8_t)index_parity(index, cohort)};
    }
    return true;
}

static uint32_t count_bits(Word word) {
    word -= word >> 1 & 0x55555555;
    word = (word & 0x33333333) + (word >> 2 & 0x33333333);
    word = (word + (word >> 4)) & 0x0f0f0f0f;
    return (word + (word >> 8) + (word >> 16)) & 255;
}

/* Adds the entries one move from the neighbour's frontier to `reached`. */
static void pull(const Builder *builder, Step step, Word *restrict reached) {
    size_t words = builder->layout->words;
    const Word *settled = builder->settled + step.cohort * words;
    const Word *marks = builder->marks + step.cohort * words;
    if (step.from == step.to) {
        for (size_t i = 0; i < words; i++) reached[i] |= marks[i] & ~settled[i];
        return;
    }
    Word frontier[MAX_WORDS];
    for (size_t i = 0; i < words; i++) frontier[i] = marks[i] & ~settled[i];
    permutation_sets_move(builder->layout, step.to, step.from, frontier, reached);
}

/* Settles the cohort's frontier of two levels ago, and makes what is new in `reached` the next. */
static uint32_t advance(const Builder *builder, uint32_t cohort, const Word *restrict reached) {
    size_t words = builder->layout->words;
    Word *restrict settled = builder->settled + cohort * words;
    Word *restrict marks = builder->marks + cohort * words;
    Word old_bit = builder->depth & 2 ? 0 : ~(Word)0;
    uint32_t count = 0;
    for (size_t i = 0; i < words; i++) {
        Word known = settled[i] | marks[i];
        Word fresh = reached[i] & ~known;
        marks[i] = (marks[i] & (settled[i] | old_bit)) | fresh;
        settled[i] = known;
        count += count_bits(fresh);
    }
    return count;
}

static uint32_t visit(const Builder *builder, uint32_t cohort) {
    const PermutationSets *layout = builder->layout;
    CohortState *state = &builder->states[cohort];
    const Step *steps = builder->steps + state->first_step;
    int step_count = state->reached < layout->words * layout->word_bits ? state->step_count : 0;
    Step live[MAX_STEPS + 1];
    int live_count = 0;
    for (int i = 0; i < step_count; i++) {
        live[live_count] = steps[i];
        live_count += builder->states[steps[i].cohort].frontier > 0;
    }
    if (!live_count && !state->frontier) return 0;

    Word reached[MAX_WORDS];
    memset(reached, 0, layout->words * sizeof *reached);
    for (int i = 0; i < live_count; i++) pull(builder, live[i], reached);
    state->frontier = advance(builder, cohort, reached);
    state->reached += state->frontier;
    return state->frontier;
}

static void visit_cohorts(void *context, size_t first, size_t end, int worker) {
    (void)worker;
    Builder *builder = context;
    uint64_t found = 0;
    for (size_t cohort = first; cohort < end; cohort++)
        if (builder->states[cohort].parity == builder->depth % 2)
            found += visit(builder, (uint32_t)cohort);
    builder->found += found;
}

static void mark_goal(Builder *builder) {
    const Index *index = builder->index;
    size_t goal = index_cohort(index, index->pattern.cells, index->pattern.home);
    builder->marks[goal * builder->layout->words + permutation_sets_goal_word(builder->layout)] = 1;
    builder->states[goal].reached = builder->states[goal].frontier = 1;
}

static bool explore(Builder *builder, int threads, Table *table, Error *error) {
    if (!list_steps(builder)) return fail_stopped(error);
    mark_goal(builder);
    table->levels = 1;
    table->histogram[0] = 1;
    double share = 1 / ((double)builder->index->cohort_count * order_count(builder->index->tiles));
    builder->monitor->fraction = 0;
    Loop level = {builder->index->cohort_count, WORDS_PER_JOB / builder->layout->words, threads,
                  .monitor = builder->monitor};
    /* It takes two levels that find nothing to settle the last frontier. */
    for (builder->depth = 1; builder->depth <= table->levels + 1; builder->depth++) {
        builder->found = 0;
        if (!parallel_for(level, visit_cohorts, builder)) return fail_stopped(error);
        if (!builder->found) continue;
        if (table->levels == MAX_LEVELS)
            return fail_input(error, "heuristic", "a table's distances must stay below %d",
                              MAX_LEVELS);
        table->histogram[table->levels++] = builder->found;
        builder->monitor->fraction += (double)builder->found * share;
    }
    return true;
}

bool build_table(const Index *index, int threads, Table *table, Monitor *monitor, Error *error) {
    size_t plane = plane_bytes(index);
    size_t state_bytes = index->cohort_count * sizeof(CohortState);
    size_t useful_threads = plane / sizeof(Word) / WORDS_PER_THREAD + 1;
    if ((size_t)threads > useful_threads) threads = (int)useful_threads;

    Builder builder = {.index = index,
                       .layout = permutation_sets_new(index->tiles, index->grid.width - 1),
                       .settled = pages_alloc(plane),
                       .marks = pages_alloc(plane),
                       .states = pages_alloc(state_bytes),
                       .steps = pages_alloc(step_bytes(index)),
                       .monitor = monitor};
    bool allocated =
        builder.layout && builder.settled && builder.marks && builder.states && builder.steps;
    bool built = allocated ? explore(&builder, threads, table, error) : fail_memory(error);
    pages_free(builder.steps, step_bytes(index));
    pages_free(builder.states, state_bytes);
    pages_free(builder.settled, plane);
    built = built && transpose_into_table(index, builder.layout, builder.marks, threads, table,
                                          monitor, error);
    pages_free(builder.marks, plane);
    free(builder.layout);
    return built;
}
