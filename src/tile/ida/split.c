#include "tile/ida/split.h"

#include <stdlib.h>

#include "os/memory.h"

enum {
    LIKELY_SHARE = 8, /* one task in this many holds only the deepest nodes */
    MOST_GROWTH = 16, /* of a large frontier from one iteration to the next */
    SMALL_FRONTIER = 8192,
    ROUNDS = 32,
};

static void describe(Split *split) {
    const Frontier *frontier = &split->frontier;
    split->tasks = (frontier->count + TASK_NODES - 1) / TASK_NODES;
    uint64_t hash = frontier->count * TASK_NODES + LIKELY_SHARE;
    for (size_t i = 0; i < frontier->count; i++) {
        const PackedPath *path = frontier_node(frontier, frontier->order[i]);
        for (int word = 0; word < 2; word++) {
            hash = (hash ^ path->words[word]) * 0x9e3779b97f4a7c15;
            hash ^= hash >> 32;
        }
    }
    split->fingerprint = hash;
}

static bool allocate(Split *split, size_t bytes, size_t node_size) {
    *split = (Split){.bytes = bytes};
    void *memory = pages_alloc(bytes);
    if (memory) frontier_init(&split->frontier, memory, bytes, node_size);
    return memory != NULL;
}

bool split_start(Split *split, const Kernel *kernel, const Position *position, int step) {
    if (!allocate(split, kernel->node_size + sizeof(uint32_t), kernel->node_size)) return false;
    int estimate = kernel->root(kernel, position, split->frontier.nodes);
    split->bound = position_round_up(position, estimate, step);
    split->step = step;
    split->frontier.count = 1;
    describe(split);
    return true;
}

void split_release(Split *split) {
    pages_free(split->frontier.nodes, split->bytes);
    *split = (Split){0};
}

size_t split_deeper_bytes(const Split *split) {
    return (split->frontier.count * MOST_GROWTH + SMALL_FRONTIER) *
           (split->frontier.node_size + sizeof(uint32_t));
}

bool split_deepen(Split *split, const Kernel *kernel, Workspace *workspace) {
    Split next;
    Iteration iteration = {
        .bound = split->bound, .starts = &split->frontier, .cuts = &next.frontier};
    iteration.stack = workspace_stack(workspace, kernel, iteration.bound);
    if (!iteration.stack || !allocate(&next, split_deeper_bytes(split), kernel->node_size))
        return false;
    IterationState state = ITERATION_PAUSED;
    while (state == ITERATION_PAUSED &&
           next.frontier.capacity - next.frontier.count >= (size_t)BATCH * ROUNDS)
        state = kernel->run(kernel, &iteration, ROUNDS);
    if (state != ITERATION_DONE) {
        split_release(&next);
        return false;
    }
    next.bound = split->bound + split->step;
    next.step = split->step;
    frontier_sort(&next.frontier, iteration.bound);
    describe(&next);
    split_release(split);
    *split = next;
    return true;
}

/* The first tasks take the deepest nodes, the likeliest to hold a solution. The others take the
 * rest in turn, so that they are alike in size. */
size_t split_task_nodes(const Split *split, size_t task, uint32_t order[TASK_NODES]) {
    size_t likely = split->tasks / LIKELY_SHARE;
    size_t at = task < likely ? task * TASK_NODES : likely * TASK_NODES + (task - likely);
    size_t stride = task < likely ? 1 : split->tasks - likely;
    size_t count = 0;
    for (; count < TASK_NODES && at < split->frontier.count; at += stride)
        order[count++] = split->frontier.order[at];
    return count;
}

SearchStatus split_search(const Split *split, const Kernel *kernel, Workspace *workspace,
                          const Position *position, size_t task, int bound, bool speculate,
                          Search *search) {
    uint32_t order[TASK_NODES];
    Frontier frontier = split->frontier;
    frontier.order = order;
    frontier.count = split_task_nodes(split, task, order);
    uint8_t *stack = workspace_stack(workspace, kernel, bound + split->step);
    if (!stack || !workspace_reserve(workspace)) return SEARCH_NO_MEMORY;
    Frontier deep_cuts;
    frontier_init(&deep_cuts, workspace->frontiers[0], workspace->frontier_bytes,
                  kernel->node_size);
    /* Few cuts get half way, and those are bunched in the tasks that lead somewhere. */
    deep_cuts.least_depth = bound / 2;

    Iteration iteration = {
        .bound = bound, .starts = &frontier, .stack = stack, .cuts = speculate ? &deep_cuts : NULL};
    IterationState state = iteration_run(kernel, &iteration, UINT64_MAX, search);
    if (state == ITERATION_FOUND)
        return ida_complete(&iteration.solution, kernel, workspace, position, search);
    if (state == ITERATION_PAUSED) return SEARCH_STOPPED;

    frontier_sort(&deep_cuts, bound);
    Iteration further = {.bound = bound + split->step, .starts = &deep_cuts, .stack = stack};
    if (iteration_run(kernel, &further, iteration.nodes, search) == ITERATION_FOUND)
        ida_complete(&further.solution, kernel, workspace, position, search);
    return SEARCH_EXHAUSTED;
}
