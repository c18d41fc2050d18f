/* The inner loop of the batched search: it knows a node's layout and the tables, and nothing of
 * iterations, limits or threads.
 *
 * A table look-up waits on memory, and many at once take little longer than one. So a kernel works
 * in rounds: it takes a batch of nodes off a stack, starts the look-ups for all their children, and
 * only then reads them.
 *
 * A child's estimate comes from its parent's and one bit, so every kernel needs unit steps. None
 * needs one parity. */
#ifndef LOYD_TILE_IDA_KERNEL_H
#define LOYD_TILE_IDA_KERNEL_H

#include <string.h>

#include "table/permutation_rank.h"
#include "tile/board/position.h"
#include "tile/ida/automaton.h"
#include "tile/ida/frontier.h"

enum {
    MAX_NODE_BYTES = 640,
    BATCH = 48,
    MAX_CHILDREN = DIRECTIONS * BATCH,
    NEAR_GOAL_BATCH = 6,
    NEAR_GOAL_ESTIMATE = 19
};

/* For the parts of a loop that is compiled once for each kind of CPU. */
#define INLINE static inline __attribute__((always_inline))

/* A depth-first search under one bound, from each node of a frontier in turn. */
typedef struct {
    int bound;
    const Frontier *starts;
    size_t started;
    uint8_t *stack; /* has room for MAX_CHILDREN nodes for each move of the bound */
    size_t height;
    Frontier *cuts; /* gets each node that has a child over the bound; may be NULL */
    uint64_t nodes;
    PackedPath solution;
} Iteration;

typedef enum { ITERATION_PAUSED, ITERATION_FOUND, ITERATION_DONE } IterationState;

/* How promising a node is; lower is better. Nodes of one position have the same key. */
typedef struct {
    int score;
    uint64_t key;
} Rating;

enum { NODE_LOOKUPS = 2, NODE_GROUPS = 8 };

/* A node in a form that belongs to no kernel. Each group is as its own table sees it. */
typedef struct {
    FsmState fsm;
    int estimates[NODE_LOOKUPS];
    struct {
        Cells cells;
        Order order;
        int phase; /* its distance, modulo 4 */
    } groups[NODE_LOOKUPS][NODE_GROUPS];
} NodeParts;

/* Never changes, so threads share it. */
typedef struct Kernel {
    size_t node_size;

    /* Writes the position's node, and returns its estimate. */
    int (*root)(const struct Kernel *kernel, const Position *position, void *node);

    /* The iteration's `cuts` must have room for BATCH nodes a round. */
    IterationState (*run)(const struct Kernel *kernel, Iteration *iteration, int rounds);

    void (*free)(void *kernel);

    /* NULL unless an estimate of 0 means the goal, as a beam search needs. */
    Rating (*rate)(const void *node);

    /* Only if the heuristic has few enough terms and groups. `parts` starts as {0}. */
    void (*unpack)(const struct Kernel *kernel, const void *node, NodeParts *parts);
} Kernel;

/* How many nodes to take when the top one has that estimate. A node so near the goal is likely to
 * reach it, and then the rest of each batch on the way is wasted. */
static inline size_t batch_under(int estimate) {
    return estimate < NEAR_GOAL_ESTIMATE ? NEAR_GOAL_BATCH : BATCH;
}

/* Moves up to `wanted` nodes into `batch`, the likeliest last; returns how many. */
static inline size_t iteration_take(Iteration *iteration, void *batch, size_t wanted,
                                    size_t node_size) {
    const Frontier *starts = iteration->starts;
    size_t stacked = iteration->height < wanted ? iteration->height : wanted;
    size_t fresh = starts->count - iteration->started;
    if (fresh > wanted - stacked) fresh = wanted - stacked;
    uint8_t *nodes = batch;
    for (size_t i = fresh; i--;)
        memcpy(nodes + i * node_size,
               starts->nodes + starts->order[iteration->started++] * node_size, node_size);
    iteration->height -= stacked;
    /* One by one: for so few bytes, the string instruction that a single call becomes is slower. */
    const uint8_t *top = iteration->stack + iteration->height * node_size;
    for (size_t i = 0; i < stacked; i++)
        memcpy(nodes + (fresh + i) * node_size, top + i * node_size, node_size);
    return fresh + stacked;
}

/* Keeps those of a round's parents that still have moves in the FsmState at offset `fsm_at`. */
static inline void iteration_keep_cuts(Iteration *iteration, const void *parents, size_t count,
                                       size_t node_size, size_t fsm_at) {
    uint8_t *next = frontier_node(iteration->cuts, iteration->cuts->count);
    size_t kept = 0;
    int least_depth = iteration->cuts->least_depth;
    for (const uint8_t *parent = parents; count--; parent += node_size) {
        FsmState fsm = 0;
        memcpy(&fsm, parent + fsm_at, sizeof fsm);
        memcpy(next + kept * node_size, parent, node_size);
        kept += ((fsm & FSM_MOVES) != 0) & (packed_path_depth((const void *)parent) >= least_depth);
    }
    iteration->cuts->count += kept;
}

#endif
