#include "search/large/beam.h"

#include <string.h>

#include "os/memory.h"
#include "search/large/beam_level.h"
#include "search/large/select.h"

enum {
    SLOTS = 4,          /* in the table of boards seen, for each node of a level */
    LEAST_SLOTS = 4096, /* a narrow beam must remember many levels, or it goes round in circles */
    PATIENCE = 4,       /* levels, for each cell, in which the best board must get nearer */
};

static int choices_of(Shape shape, Metric metric) {
    if (metric == METRIC_STM) return DIRECTIONS;
    return shape.width > shape.height ? shape.width : shape.height;
}

static size_t node_size_of(Shape shape) {
    return (offsetof(Node, codes) + (size_t)shape_cells(shape) * sizeof(Code) + 7) / 8 * 8;
}

/* From a sample of the parents, whose best it also notes. */
static int32_t choose_cut_off(Swarm *swarm, size_t width) {
    const Level *parents = swarm->parents;
    size_t choices = (size_t)swarm->choices;
    size_t taken = parents->count < SAMPLE / choices ? parents->count : SAMPLE / choices;
    uint64_t stride = ((uint64_t)parents->count << 16) / taken;
    swarm->best = node_at(swarm, parents, 0);
    for (size_t i = 0; i < taken; i++) {
        size_t index = (size_t)(i * stride >> 16);
        memcpy(swarm->sample + i * choices, parents->scores + index * choices,
               choices * sizeof(int32_t));
        if (node_at(swarm, parents, index)->score < swarm->best->score)
            swarm->best = node_at(swarm, parents, index);
    }
    uint64_t wanted = ((uint64_t)width * taken - 1) / parents->count;
    if (wanted >= taken * choices) return NO_CHILD - 1;
    int32_t cut_off = nth_least(swarm->sample, (ptrdiff_t)(taken * choices), (ptrdiff_t)wanted);
    return cut_off == NO_CHILD ? NO_CHILD - 1 : cut_off;
}

static bool enter_phase(Swarm *swarm, int manhattan) {
    int phase = phase_of(manhattan, swarm->evaluator->cells);
    swarm->rescoring = phase < swarm->phase;
    if (swarm->rescoring) swarm->phase = phase;
    swarm->scores = evaluator_prepare(swarm->evaluator, swarm->phase);
    return swarm->scores != NULL;
}

static bool is_stuck(Swarm *swarm) {
    if (swarm->best->manhattan < swarm->nearest) {
        swarm->nearest = swarm->best->manhattan;
        swarm->nearest_depth = swarm->depth;
    }
    return swarm->depth - swarm->nearest_depth > PATIENCE * (size_t)swarm->evaluator->cells;
}

/* A sampled cut-off lets a few more through than were wanted. */
static size_t room_for(size_t width) {
    return width + width / 8 + 2 * DIRECTIONS;
}

static bool end(Ending *ending, Ending reason) {
    *ending = reason;
    return false;
}

bool swarm_advance(Swarm *swarm, size_t width, int threads, Ending *ending) {
    swarm->cut_off = choose_cut_off(swarm, width);
    swarm->child_room = room_for(width) < swarm->room ? room_for(width) : swarm->room;
    if (is_stuck(swarm)) return end(ending, SEARCH_CIRCLE);
    if (swarm->bytes + swarm->lineage.bytes > search_memory(swarm->search))
        return end(ending, SEARCH_FULL);
    if (!enter_phase(swarm, swarm->best->manhattan) ||
        !lineage_advance(&swarm->lineage, swarm->child_room))
        return end(ending, SEARCH_NO_MEMORY);
    swarm_fill_level(swarm, threads);
    if (!swarm->children->count) {
        swarm->cut_off = NO_CHILD - 1; /* the best were all seen before */
        swarm_fill_level(swarm, threads);
    }
    if (swarm->goal) return end(ending, SEARCH_FOUND);
    if (swarm->stopped) return end(ending, SEARCH_STOPPED);
    if (!swarm->children->count) return end(ending, SEARCH_EXHAUSTED);
    Level *spent = swarm->parents;
    swarm->parents = swarm->children;
    swarm->children = spent;
    swarm->depth++;
    swarm->best = node_at(swarm, swarm->parents, 0);
    return true;
}

size_t swarm_size(const Swarm *swarm) {
    return swarm->parents->count;
}

/* ---- Beginning and end ---- */

static size_t level_bytes_a_node(Shape shape, Metric metric) {
    return node_size_of(shape) + (size_t)choices_of(shape, metric) * sizeof(int32_t);
}

size_t swarm_bytes_a_node(Shape shape, Metric metric, size_t levels) {
    size_t filings = levels / (size_t)lineage_for(choices_of(shape, metric)).period + 1;
    size_t bytes = 2 * level_bytes_a_node(shape, metric) + SLOTS * sizeof(uint32_t) +
                   filings * sizeof(Ancestry);
    return bytes + bytes / 8 + 1;
}

static bool allocate(Swarm *swarm) {
    size_t level_bytes =
        (swarm->room * level_bytes_a_node(swarm->evaluator->shape, swarm->metric) + 7) / 8 * 8;
    swarm->slots = SLOTS * swarm->room + LEAST_SLOTS;
    swarm->bytes = 2 * level_bytes + swarm->slots * sizeof *swarm->seen;
    uint8_t *memory = swarm->memory = pages_alloc(swarm->bytes);
    if (!memory) return false;
    for (Level *level = swarm->levels; level < swarm->levels + 2; level++, memory += level_bytes) {
        level->nodes = memory;
        level->scores = (int32_t *)(memory + swarm->room * swarm->node_size);
    }
    swarm->seen = (_Atomic uint32_t *)memory;
    swarm->parents = &swarm->levels[0];
    swarm->children = &swarm->levels[1];
    return true;
}

/* In mtm there are two roots: one to start along the row, and one along the column. */
static int root_arrival(const Swarm *swarm, size_t root) {
    return swarm->metric == METRIC_STM ? DIRECTIONS : root ? UP : LEFT;
}

static bool add_root(Swarm *swarm, const Position *start) {
    size_t index = swarm->parents->count++;
    Node *root = node_at(swarm, swarm->parents, index);
    *root = (Node){.ancestry = {0, (uint32_t)index},
                   .blank = (uint16_t)start->blank,
                   .arrival = (uint16_t)root_arrival(swarm, index)};
    evaluator_encode(swarm->evaluator, start, root->codes);
    root->manhattan = (uint16_t)evaluator_manhattan(swarm->evaluator, root->codes);
    for (int cell = 0; cell < swarm->evaluator->cells; cell++)
        if (cell != start->blank) root->hash += tile_hash(swarm, root->codes[cell], cell);
    swarm->phase = PHASES;
    if (!enter_phase(swarm, root->manhattan)) return false;
    swarm->search->nodes += (uint64_t)swarm_score_children(swarm, swarm->parents, index, 0);
    swarm->best = root;
    return true;
}

Swarm *swarm_new(Evaluator *evaluator, const Position *start, Metric metric, size_t most_width,
                 size_t most, Search *search) {
    Swarm *swarm = calloc(1, sizeof *swarm);
    if (!swarm) return NULL;
    swarm->evaluator = evaluator;
    swarm->search = search;
    swarm->metric = metric;
    swarm->start_blank = start->blank;
    swarm->choices = choices_of(start->shape, metric);
    swarm->most = most;
    swarm->node_size = node_size_of(start->shape);
    swarm->room = room_for(most_width);
    swarm->lineage = lineage_for(swarm->choices);
    swarm->nearest = INT32_MAX;
    Random random = {0};
    for (int cell = 0; cell < evaluator->cells; cell++) swarm->keys[cell] = random_next(&random);
    if (allocate(swarm) && add_root(swarm, start) &&
        (metric == METRIC_STM || add_root(swarm, start)))
        return swarm;
    swarm_free(swarm);
    return NULL;
}

void swarm_free(Swarm *swarm) {
    if (!swarm) return;
    lineage_release(&swarm->lineage);
    pages_free(swarm->memory, swarm->bytes);
    free(swarm);
}

bool swarm_trace(const Swarm *swarm, Moves *moves) {
    const Node *node = swarm->goal ? swarm->goal : swarm->best;
    size_t depth = swarm->depth + (swarm->goal != NULL);
    uint8_t *choices = malloc(depth + 1);
    if (!choices) return false;
    int arrival =
        root_arrival(swarm, lineage_trace(&swarm->lineage, node->ancestry, depth, choices));
    int blank = swarm->start_blank;
    bool traced = true;
    for (size_t level = 0; traced && level < depth; level++) {
        Slide slide = slide_of(swarm, blank, arrival, choices[level]);
        arrival = (int)slide.direction;
        for (; traced && slide.steps--; blank = swarm->evaluator->sites[blank].neighbours[arrival])
            traced = moves_add(moves, slide.direction);
    }
    free(choices);
    return traced;
}
