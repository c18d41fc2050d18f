/* The inside of a beam, and the making of one level from the last. */
#ifndef LOYD_TILE_LARGE_BEAM_LEVEL_H
#define LOYD_TILE_LARGE_BEAM_LEVEL_H

#include <stdatomic.h>
#include <stdlib.h>

#include "graph/search.h"
#include "tile/board/metric.h"
#include "tile/heuristic/learned/evaluator.h"
#include "tile/large/beam_backtrack.h"

enum {
    NO_CHILD = INT32_MAX,
    SAMPLE = 4096, /* scores that the cut-off is taken from */
};

typedef struct {
    uint64_t hash;
    Ancestry ancestry;
    int32_t score;
    uint16_t manhattan, blank;
    uint16_t arrival; /* a Direction */
    uint8_t board[];  /* in the evaluator's encoding */
} Node;

typedef struct {
    uint8_t *nodes;
    int32_t *scores; /* by node and choice */
    atomic_size_t count;
} Level;

typedef struct Beam {
    Evaluator *evaluator;
    Search *search;
    Metric metric;
    int start_blank;
    int choices; /* a direction; or in mtm, where in its line the blank stops */
    size_t most, node_size, capacity, slots, bytes;
    void *memory;
    Level levels[2], *parents, *children;
    _Atomic uint32_t *seen;
    Backtrack backtrack;
    size_t depth; /* of the parents */
    int phase;
    int nearest;
    size_t nearest_depth;
    const Node *best;

    /* For the threads that make a level: */
    const Scores *scores;
    bool rescoring;
    int32_t cut_off;
    size_t child_capacity;
    atomic_size_t next;
    atomic_uint_fast64_t nodes;
    atomic_bool stopped;
    _Atomic(const Node *) goal;

    uint64_t tile_keys[MAX_EVALUATED_CELLS], cell_keys[MAX_EVALUATED_CELLS];
    int32_t sample[SAMPLE];
} Beam;

typedef struct {
    Direction direction;
    int steps; /* 0 if the choice is no move */
} Slide;

static inline Node *node_at(const Beam *beam, const Level *level, size_t index) {
    return (Node *)(level->nodes + index * beam->node_size);
}

/* Slides take turns between rows and columns. */
static inline SlideAxis next_axis(int arrival) {
    return arrival == LEFT || arrival == RIGHT ? COLUMNS : ROWS;
}

static inline Slide slide_of(const Beam *beam, int blank, int arrival, int choice) {
    if (beam->metric == METRIC_STM) return (Slide){(Direction)choice, 1};
    SlideAxis axis = next_axis(arrival);
    int steps = choice - beam->evaluator->cell_info[blank].at[axis];
    return (Slide){axis_direction(axis, steps >= 0), abs(steps)};
}

static inline uint64_t tile_hash(const Beam *beam, int home, int cell) {
    return beam->tile_keys[home] * beam->cell_keys[cell];
}

/* Scores the children of a level's node, which is `depth` moves deep; returns how many it has. */
int beam_score_children(const Beam *beam, const Level *level, size_t index, size_t depth);

/* Makes the children whose scores are within the cut-off, and scores theirs. */
void beam_fill_level(Beam *beam, int threads);

#endif
