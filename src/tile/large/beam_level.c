#include "tile/large/beam_level.h"

#include <string.h>

#include "os/parallel.h"

enum {
    CHUNK = 1024, /* scores that a thread takes at a time */
    SCORES_A_THREAD = 4 * CHUNK,
};

static uint64_t hash_after(const Beam *beam, const Node *node, Slide slide) {
    uint64_t hash = node->hash;
    for (int blank = node->blank; slide.steps--;) {
        int cell = beam->evaluator->cell_info[blank].neighbours[slide.direction];
        hash +=
            tile_hash(beam, node->board[cell], blank) - tile_hash(beam, node->board[cell], cell);
        blank = cell;
    }
    return hash;
}

static inline int manhattan_after(const Evaluator *evaluator, const Node *node, int cell) {
    return node->manhattan + evaluator_distance(evaluator, node->board[cell], node->blank) -
           evaluator_distance(evaluator, node->board[cell], cell);
}

static inline void step(const Evaluator *evaluator, Node *node, Direction direction) {
    int cell = evaluator->cell_info[node->blank].neighbours[direction];
    node->manhattan = (uint16_t)manhattan_after(evaluator, node, cell);
    evaluator_put(evaluator, node->board, node->board[cell], node->blank);
    evaluator_put(evaluator, node->board, evaluator->home, cell);
    node->blank = (uint16_t)cell;
}

/* These two score the children that can still end in `left` moves, and return how many. */
static int score_steps(const Beam *beam, const Node *node, size_t left, int32_t *scores) {
    const Evaluator *evaluator = beam->evaluator;
    int count = 0;
#pragma GCC unroll 4
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int cell = evaluator->cell_info[node->blank].neighbours[direction];
        scores[direction] = NO_CHILD;
        if (cell == node->blank || opposite(direction) == node->arrival) continue;
        int manhattan = manhattan_after(evaluator, node, cell);
        if ((size_t)manhattan >= left) continue;
        scores[direction] =
            manhattan ? node->score + evaluator_change(evaluator, beam->scores, node->board,
                                                       node->blank, direction)
                      : INT32_MIN;
        count++;
    }
    return count;
}

static int score_slides(const Beam *beam, Node *node, size_t left, int32_t *scores) {
    const Evaluator *evaluator = beam->evaluator;
    SlideAxis axis = next_axis(node->arrival);
    int count = 0;
    for (int choice = 0; choice < beam->choices; choice++) scores[choice] = NO_CHILD;
    for (int side = 0; left && side < 2; side++) {
        Direction direction = (Direction)(2 * (int)axis + side);
        int steps = 0;
        for (int score = node->score;
             evaluator->cell_info[node->blank].neighbours[direction] != node->blank; steps++) {
            score += evaluator_change(evaluator, beam->scores, node->board, node->blank, direction);
            step(evaluator, node, direction);
            scores[evaluator->cell_info[node->blank].at[axis]] =
                node->manhattan ? score : INT32_MIN;
        }
        count += steps;
        while (steps--) step(evaluator, node, opposite(direction));
    }
    return count;
}

int beam_score_children(const Beam *beam, const Level *level, size_t index, size_t depth) {
    Node *node = node_at(beam, level, index);
    int32_t *scores = level->scores + index * (size_t)beam->choices;
    if (beam->rescoring) node->score = evaluator_value(beam->evaluator, beam->scores, node->board);
    return beam->metric == METRIC_STM ? score_steps(beam, node, beam->most - depth, scores)
                                      : score_slides(beam, node, beam->most - depth, scores);
}

typedef struct {
    uint64_t hash;
    uint32_t parent;
    uint8_t choice;
} Candidate;

static _Atomic uint32_t *slot_of(const Beam *beam, uint64_t hash) {
    return &beam->seen[(hash >> 32) * beam->slots >> 32];
}

static size_t select_children(const Beam *beam, size_t first, size_t end, Candidate *candidates) {
    size_t count = 0;
    const int32_t *score = beam->parents->scores + first * (size_t)beam->choices;
    for (size_t parent = first; parent < end; parent++) {
        for (int choice = 0; choice < beam->choices; choice++) {
            candidates[count] = (Candidate){0, (uint32_t)parent, (uint8_t)choice};
            count += *score++ <= beam->cut_off;
        }
    }
    for (Candidate *candidate = candidates; candidate < candidates + count; candidate++) {
        const Node *parent = node_at(beam, beam->parents, candidate->parent);
        candidate->hash = hash_after(
            beam, parent, slide_of(beam, parent->blank, parent->arrival, candidate->choice));
        __builtin_prefetch(slot_of(beam, candidate->hash));
    }
    return count;
}

/* A slot remembers only its latest board, of any level; a missed duplicate costs only room. */
static size_t drop_seen(const Beam *beam, Candidate *candidates, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        _Atomic uint32_t *slot = slot_of(beam, candidates[i].hash);
        uint32_t check = (uint32_t)candidates[i].hash | 1;
        candidates[kept] = candidates[i];
        kept += atomic_load_explicit(slot, memory_order_relaxed) != check;
        atomic_store_explicit(slot, check, memory_order_relaxed);
    }
    return kept;
}

static int make_child(Beam *beam, Candidate candidate, size_t index, bool save) {
    const Node *parent = node_at(beam, beam->parents, candidate.parent);
    Node *child = memcpy(node_at(beam, beam->children, index), parent, beam->node_size);
    Slide slide = slide_of(beam, parent->blank, parent->arrival, candidate.choice);
    while (slide.steps--) step(beam->evaluator, child, slide.direction);
    child->hash = candidate.hash;
    child->ancestry =
        backtrack_extend(&beam->backtrack, parent->ancestry, candidate.choice, index, save);
    child->score =
        beam->parents->scores[candidate.parent * (size_t)beam->choices + candidate.choice];
    child->arrival = (uint16_t)slide.direction;
    if (child->manhattan) return beam_score_children(beam, beam->children, index, beam->depth + 1);
    beam->goal = child;
    return 0;
}

static void make_level(void *context, int worker) {
    Beam *beam = context;
    size_t chunk = CHUNK / (size_t)beam->choices;
    size_t parents = beam->parents->count;
    bool save = backtrack_saves_level(&beam->backtrack);
    Candidate candidates[CHUNK];
    for (size_t first;
         !beam->stopped && (first = atomic_fetch_add(&beam->next, chunk)) < parents;) {
        size_t count = select_children(
            beam, first, first + chunk < parents ? first + chunk : parents, candidates);
        count = drop_seen(beam, candidates, count);
        size_t index = atomic_fetch_add(&beam->children->count, count);
        int nodes = 0;
        for (size_t i = 0; i < count && index < beam->child_capacity; i++)
            nodes += make_child(beam, candidates[i], index++, save);
        beam->nodes += (uint64_t)nodes;
        if (worker == 0 && !beam->search->proceed(beam->search->context)) beam->stopped = true;
    }
}

void beam_fill_level(Beam *beam, int threads) {
    size_t useful = beam->parents->count * (size_t)beam->choices / SCORES_A_THREAD + 1;
    beam->next = 0;
    beam->children->count = 0;
    parallel_run(useful < (size_t)threads ? (int)useful : threads, make_level, NULL, beam);
    beam->search->nodes += atomic_exchange(&beam->nodes, 0);
    if (beam->children->count > beam->child_capacity) beam->children->count = beam->child_capacity;
}
