#include "search/large/beam_level.h"

#include <string.h>

#include "os/parallel.h"

enum {
    CHUNK = 1024, /* scores that a thread takes at a time */
    SCORES_A_THREAD = 4 * CHUNK,
};

static uint64_t hash_after(const Swarm *swarm, const Node *node, Slide slide) {
    uint64_t hash = node->hash;
    for (int blank = node->blank; slide.steps--;) {
        int cell = swarm->evaluator->sites[blank].neighbours[slide.direction];
        hash +=
            tile_hash(swarm, node->codes[cell], blank) - tile_hash(swarm, node->codes[cell], cell);
        blank = cell;
    }
    return hash;
}

static inline int manhattan_after(const Evaluator *evaluator, const Node *node, int cell) {
    return node->manhattan + evaluator_distance(evaluator, node->codes[cell], node->blank) -
           evaluator_distance(evaluator, node->codes[cell], cell);
}

static inline void step(const Evaluator *evaluator, Node *node, Direction direction) {
    int cell = evaluator->sites[node->blank].neighbours[direction];
    node->manhattan = (uint16_t)manhattan_after(evaluator, node, cell);
    node->codes[node->blank] = node->codes[cell];
    node->codes[cell] = evaluator->blank;
    node->blank = (uint16_t)cell;
}

/* These two score the children that can still end in `left` moves, and return how many. */
static int score_steps(const Swarm *swarm, const Node *node, size_t left, int32_t *scores) {
    const Evaluator *evaluator = swarm->evaluator;
    int count = 0;
#pragma GCC unroll 4
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int cell = evaluator->sites[node->blank].neighbours[direction];
        scores[direction] = NO_CHILD;
        if (cell == node->blank || opposite(direction) == node->arrival) continue;
        int manhattan = manhattan_after(evaluator, node, cell);
        if ((size_t)manhattan >= left) continue;
        scores[direction] =
            manhattan ? node->score + evaluator_change(evaluator, swarm->scores, node->codes,
                                                       node->blank, direction)
                      : INT32_MIN;
        count++;
    }
    return count;
}

static int score_slides(const Swarm *swarm, Node *node, size_t left, int32_t *scores) {
    const Evaluator *evaluator = swarm->evaluator;
    Way way = next_way(node->arrival);
    int count = 0;
    for (int choice = 0; choice < swarm->choices; choice++) scores[choice] = NO_CHILD;
    for (int side = 0; left && side < 2; side++) {
        Direction direction = (Direction)(2 * (int)way + side);
        int steps = 0;
        for (int score = node->score;
             evaluator->sites[node->blank].neighbours[direction] != node->blank; steps++) {
            score +=
                evaluator_change(evaluator, swarm->scores, node->codes, node->blank, direction);
            step(evaluator, node, direction);
            scores[evaluator->sites[node->blank].at[way]] = node->manhattan ? score : INT32_MIN;
        }
        count += steps;
        while (steps--) step(evaluator, node, opposite(direction));
    }
    return count;
}

int swarm_score_children(const Swarm *swarm, const Level *level, size_t index, size_t depth) {
    Node *node = node_at(swarm, level, index);
    int32_t *scores = level->scores + index * (size_t)swarm->choices;
    if (swarm->rescoring)
        node->score = evaluator_value(swarm->evaluator, swarm->scores, node->codes);
    return swarm->metric == METRIC_STM ? score_steps(swarm, node, swarm->most - depth, scores)
                                       : score_slides(swarm, node, swarm->most - depth, scores);
}

typedef struct {
    uint64_t hash;
    uint32_t parent;
    uint8_t choice;
} Pick;

static _Atomic uint32_t *slot_of(const Swarm *swarm, uint64_t hash) {
    return &swarm->seen[(hash >> 32) * swarm->slots >> 32];
}

static size_t pick_children(const Swarm *swarm, size_t first, size_t end, Pick *picks) {
    size_t count = 0;
    const int32_t *score = swarm->parents->scores + first * (size_t)swarm->choices;
    for (size_t parent = first; parent < end; parent++) {
        for (int choice = 0; choice < swarm->choices; choice++) {
            picks[count] = (Pick){0, (uint32_t)parent, (uint8_t)choice};
            count += *score++ <= swarm->cut_off;
        }
    }
    for (Pick *pick = picks; pick < picks + count; pick++) {
        const Node *parent = node_at(swarm, swarm->parents, pick->parent);
        pick->hash = hash_after(swarm, parent,
                                slide_of(swarm, parent->blank, parent->arrival, pick->choice));
        __builtin_prefetch(slot_of(swarm, pick->hash));
    }
    return count;
}

/* A slot remembers only its latest board, of any level; a duplicate that slips by costs only room.
 */
static size_t drop_seen(const Swarm *swarm, Pick *picks, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        _Atomic uint32_t *slot = slot_of(swarm, picks[i].hash);
        uint32_t check = (uint32_t)picks[i].hash | 1;
        picks[kept] = picks[i];
        kept += atomic_load_explicit(slot, memory_order_relaxed) != check;
        atomic_store_explicit(slot, check, memory_order_relaxed);
    }
    return kept;
}

static int make_child(Swarm *swarm, Pick pick, size_t index, bool filing) {
    const Node *parent = node_at(swarm, swarm->parents, pick.parent);
    Node *child = memcpy(node_at(swarm, swarm->children, index), parent, swarm->node_size);
    Slide slide = slide_of(swarm, parent->blank, parent->arrival, pick.choice);
    while (slide.steps--) step(swarm->evaluator, child, slide.direction);
    child->hash = pick.hash;
    child->ancestry = lineage_extend(&swarm->lineage, parent->ancestry, pick.choice, index, filing);
    child->score = swarm->parents->scores[pick.parent * (size_t)swarm->choices + pick.choice];
    child->arrival = (uint16_t)slide.direction;
    if (child->manhattan)
        return swarm_score_children(swarm, swarm->children, index, swarm->depth + 1);
    swarm->goal = child;
    return 0;
}

static void make_level(void *context, int worker) {
    Swarm *swarm = context;
    size_t chunk = CHUNK / (size_t)swarm->choices;
    size_t parents = swarm->parents->count;
    bool filing = lineage_filing(&swarm->lineage);
    Pick picks[CHUNK];
    for (size_t first;
         !swarm->stopped && (first = atomic_fetch_add(&swarm->next, chunk)) < parents;) {
        size_t count =
            pick_children(swarm, first, first + chunk < parents ? first + chunk : parents, picks);
        count = drop_seen(swarm, picks, count);
        size_t index = atomic_fetch_add(&swarm->children->count, count);
        int nodes = 0;
        for (size_t i = 0; i < count && index < swarm->child_room; i++)
            nodes += make_child(swarm, picks[i], index++, filing);
        swarm->nodes += (uint64_t)nodes;
        if (worker == 0 && !swarm->search->proceed(swarm->search->context)) swarm->stopped = true;
    }
}

void swarm_fill_level(Swarm *swarm, int threads) {
    size_t useful = swarm->parents->count * (size_t)swarm->choices / SCORES_A_THREAD + 1;
    swarm->next = 0;
    swarm->children->count = 0;
    team_run(useful < (size_t)threads ? (int)useful : threads, make_level, NULL, swarm);
    swarm->search->nodes += atomic_exchange(&swarm->nodes, 0);
    if (swarm->children->count > swarm->child_room) swarm->children->count = swarm->child_room;
}
