#include "tile/large/beam.h"

#include <string.h>

#include "os/memory.h"
#include "os/random.h"
#include "tile/large/beam_level.h"
#include "tile/large/select.h"

enum {
    SLOTS = 4,          /* in the table of boards seen, for each node of a level */
    LEAST_SLOTS = 4096, /* a narrow beam must remember many levels, or it goes round in circles */
    STALL_LEVELS = 4,   /* levels, for each cell, in which the best board must get nearer */
};

static int choices_of(Shape shape, Metric metric) {
    if (metric == METRIC_STM) return DIRECTIONS;
    return shape.width > shape.height ? shape.width : shape.height;
}

static size_t node_size_of(Shape shape) {
    return (offsetof(Node, board) + encoding_bytes(shape) + 7) / 8 * 8;
}

/* From a sample of the parents, whose best it also notes. */
static int32_t choose_cut_off(Beam *beam, size_t width) {
    const Level *parents = beam->parents;
    size_t choices = (size_t)beam->choices;
    size_t taken = parents->count < SAMPLE / choices ? parents->count : SAMPLE / choices;
    uint64_t stride = ((uint64_t)parents->count << 16) / taken;
    beam->best = node_at(beam, parents, 0);
    for (size_t i = 0; i < taken; i++) {
        size_t index = (size_t)(i * stride >> 16);
        memcpy(beam->sample + i * choices, parents->scores + index * choices,
               choices * sizeof(int32_t));
        if (node_at(beam, parents, index)->score < beam->best->score)
            beam->best = node_at(beam, parents, index);
    }
    uint64_t wanted = ((uint64_t)width * taken - 1) / parents->count;
    if (wanted >= taken * choices) return NO_CHILD - 1;
    int32_t cut_off = nth_least(beam->sample, (ptrdiff_t)(taken * choices), (ptrdiff_t)wanted);
    return cut_off == NO_CHILD ? NO_CHILD - 1 : cut_off;
}

static bool enter_phase(Beam *beam, int manhattan) {
    int phase = phase_of(manhattan, beam->evaluator->cells);
    beam->rescoring = phase < beam->phase;
    if (beam->rescoring) beam->phase = phase;
    beam->scores = evaluator_prepare(beam->evaluator, beam->phase);
    return beam->scores != NULL;
}

static bool is_stuck(Beam *beam) {
    if (beam->best->manhattan < beam->nearest) {
        beam->nearest = beam->best->manhattan;
        beam->nearest_depth = beam->depth;
    }
    return beam->depth - beam->nearest_depth > STALL_LEVELS * (size_t)beam->evaluator->cells;
}

/* A sampled cut-off lets a few more through than were wanted. */
static size_t capacity_for(size_t width) {
    return width + width / 8 + 2 * DIRECTIONS;
}

static bool end(SearchStatus *status, SearchStatus reason) {
    *status = reason;
    return false;
}

bool beam_advance(Beam *beam, size_t width, int threads, SearchStatus *status) {
    beam->cut_off = choose_cut_off(beam, width);
    beam->child_capacity =
        capacity_for(width) < beam->capacity ? capacity_for(width) : beam->capacity;
    if (is_stuck(beam)) return end(status, SEARCH_CIRCLE);
    if (beam->bytes + beam->backtrack.bytes > search_memory(beam->search))
        return end(status, SEARCH_FULL);
    if (!enter_phase(beam, beam->best->manhattan) ||
        !backtrack_advance(&beam->backtrack, beam->child_capacity))
        return end(status, SEARCH_NO_MEMORY);
    beam_fill_level(beam, threads);
    if (!beam->children->count) {
        beam->cut_off = NO_CHILD - 1; /* the best were all seen before */
        beam_fill_level(beam, threads);
    }
    if (beam->goal) return end(status, SEARCH_FOUND);
    if (beam->stopped) return end(status, SEARCH_STOPPED);
    if (!beam->children->count) return end(status, SEARCH_EXHAUSTED);
    Level *spent = beam->parents;
    beam->parents = beam->children;
    beam->children = spent;
    beam->depth++;
    beam->best = node_at(beam, beam->parents, 0);
    return true;
}

size_t beam_size(const Beam *beam) {
    return beam->parents->count;
}

/* ---- Beginning and end ---- */

static size_t level_bytes_a_node(Shape shape, Metric metric) {
    return node_size_of(shape) + (size_t)choices_of(shape, metric) * sizeof(int32_t);
}

size_t beam_node_bytes(Shape shape, Metric metric, size_t levels) {
    size_t saved_levels = levels / (size_t)backtrack_for(choices_of(shape, metric)).period + 1;
    size_t bytes = 2 * level_bytes_a_node(shape, metric) + SLOTS * sizeof(uint32_t) +
                   saved_levels * sizeof(Ancestry);
    return bytes + bytes / 8 + 1;
}

static bool allocate(Beam *beam) {
    size_t level_bytes =
        (beam->capacity * level_bytes_a_node(beam->evaluator->shape, beam->metric) + 7) / 8 * 8;
    beam->slots = SLOTS * beam->capacity + LEAST_SLOTS;
    beam->bytes = 2 * level_bytes + beam->slots * sizeof *beam->seen;
    uint8_t *memory = beam->memory = pages_alloc(beam->bytes);
    if (!memory) return false;
    for (Level *level = beam->levels; level < beam->levels + 2; level++, memory += level_bytes) {
        level->nodes = memory;
        level->scores = (int32_t *)(memory + beam->capacity * beam->node_size);
    }
    beam->seen = (_Atomic uint32_t *)memory;
    beam->parents = &beam->levels[0];
    beam->children = &beam->levels[1];
    return true;
}

/* In mtm there are two roots: one to start along the row, and one along the column. */
static int root_arrival(const Beam *beam, size_t root) {
    return beam->metric == METRIC_STM ? DIRECTIONS : root ? UP : LEFT;
}

static bool add_root(Beam *beam, const Position *start) {
    size_t index = beam->parents->count++;
    Node *root = node_at(beam, beam->parents, index);
    *root = (Node){.ancestry = {0, (uint32_t)index},
                   .blank = (uint16_t)start->blank,
                   .arrival = (uint16_t)root_arrival(beam, index)};
    evaluator_encode(beam->evaluator, start, root->board);
    root->manhattan = (uint16_t)evaluator_manhattan(beam->evaluator, root->board);
    for (int cell = 0; cell < beam->evaluator->cells; cell++)
        if (cell != start->blank) root->hash += tile_hash(beam, root->board[cell], cell);
    beam->phase = PHASES;
    if (!enter_phase(beam, root->manhattan)) return false;
    beam->search->nodes += (uint64_t)beam_score_children(beam, beam->parents, index, 0);
    beam->best = root;
    return true;
}

Beam *beam_new(Evaluator *evaluator, const Position *start, Metric metric, size_t most_width,
               size_t most, Search *search) {
    Beam *beam = calloc(1, sizeof *beam);
    if (!beam) return NULL;
    beam->evaluator = evaluator;
    beam->search = search;
    beam->metric = metric;
    beam->start_blank = start->blank;
    beam->choices = choices_of(start->shape, metric);
    beam->most = most;
    beam->node_size = node_size_of(start->shape);
    beam->capacity = capacity_for(most_width);
    beam->backtrack = backtrack_for(beam->choices);
    beam->nearest = INT32_MAX;
    Random random = {0};
    for (int cell = 0; cell < evaluator->cells; cell++) {
        beam->tile_keys[cell] = random_next(&random);
        beam->cell_keys[cell] = random_next(&random);
    }
    if (allocate(beam) && add_root(beam, start) && (metric == METRIC_STM || add_root(beam, start)))
        return beam;
    beam_free(beam);
    return NULL;
}

void beam_free(Beam *beam) {
    if (!beam) return;
    backtrack_release(&beam->backtrack);
    pages_free(beam->memory, beam->bytes);
    free(beam);
}

bool beam_trace(const Beam *beam, Moves *moves) {
    const Node *node = beam->goal ? beam->goal : beam->best;
    size_t depth = beam->depth + (beam->goal != NULL);
    uint8_t *choices = malloc(depth + 1);
    if (!choices) return false;
    int arrival =
        root_arrival(beam, backtrack_trace(&beam->backtrack, node->ancestry, depth, choices));
    int blank = beam->start_blank;
    bool traced = true;
    for (size_t level = 0; traced && level < depth; level++) {
        Slide slide = slide_of(beam, blank, arrival, choices[level]);
        arrival = (int)slide.direction;
        for (; traced && slide.steps--;
             blank = beam->evaluator->cell_info[blank].neighbours[arrival])
            traced = moves_add(moves, slide.direction);
    }
    free(choices);
    return traced;
}
