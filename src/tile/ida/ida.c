#include "tile/ida/ida.h"

#include <stdlib.h>

enum { ROUNDS = 32 };

typedef struct {
    const Kernel *kernel;
    Workspace *workspace;
    Search *search;
    int bound;
    Frontier base, cuts;
    PackedPath solution;
} Run;

uint8_t *workspace_stack(Workspace *workspace, const Kernel *kernel, int bound) {
    if (bound >= MAX_PACKED_PATH_DEPTH) return NULL;
    return workspace_stack_of(workspace, (size_t)(bound + 1) * MAX_CHILDREN * kernel->node_size);
}

static int rounds_that_fit(const Iteration *iteration) {
    Frontier *cuts = iteration->cuts;
    if (!cuts) return ROUNDS;
    if (cuts->capacity - cuts->count < BATCH) frontier_thin(cuts, iteration->bound);
    size_t rounds = (cuts->capacity - cuts->count) / BATCH;
    return rounds < ROUNDS ? (int)rounds : ROUNDS;
}

IterationState iteration_run(const Kernel *kernel, Iteration *iteration, uint64_t budget,
                             Search *search) {
    for (;;) {
        uint64_t before = iteration->nodes;
        IterationState state = kernel->run(kernel, iteration, rounds_that_fit(iteration));
        search->nodes += iteration->nodes - before;
        if (state != ITERATION_PAUSED) return state;
        if (!search->proceed(search->context)) return ITERATION_PAUSED;
        if (iteration->nodes >= budget) return ITERATION_DONE;
    }
}

static IterationState iteration_from(Run *run, const Frontier *starts, Frontier *cuts,
                                     uint64_t budget) {
    Iteration iteration = {
        .bound = run->bound, .starts = starts, .stack = run->workspace->stack, .cuts = cuts};
    IterationState state = iteration_run(run->kernel, &iteration, budget, run->search);
    run->solution = iteration.solution;
    return state;
}

/* The deepest cuts are searched speculatively. The full iteration repeats that work, so it gets
 * only a budget. */
static IterationState iterate(Run *run, uint64_t speculation_budget) {
    if (run->cuts.least_depth) {
        frontier_sort(&run->cuts, run->bound);
        IterationState state = iteration_from(run, &run->cuts, NULL, speculation_budget);
        if (state != ITERATION_DONE) return state;
    } else {
        Frontier whole = run->cuts;
        run->cuts = run->base;
        run->base = whole;
        frontier_sort(&run->base, run->bound);
    }
    run->cuts.count = 0;
    run->cuts.least_depth = 0;
    return iteration_from(run, &run->base, &run->cuts, UINT64_MAX);
}

/* Finds the length of a shortest solution, and its first PACKED_PATH_MOVES moves. */
static SearchStatus find_packed_path(Run *run, const Position *position) {
    Workspace *workspace = run->workspace;
    Search *search = run->search;
    size_t node_size = run->kernel->node_size;
    frontier_init(&run->base, workspace->frontiers[0], workspace->frontier_bytes, node_size);
    frontier_init(&run->cuts, workspace->frontiers[1], workspace->frontier_bytes, node_size);
    run->cuts.count = 1;
    int estimate = run->kernel->root(run->kernel, position, run->cuts.nodes);
    run->bound = position_round_up(position, estimate, search_step(search));
    for (uint64_t last_nodes = 0;; run->bound += search_step(search)) {
        search_prove(search, (int)search->moves.count + run->bound);
        if (search_past_ceiling(search)) return SEARCH_EXHAUSTED;
        if (run->bound >= MAX_PACKED_PATH_DEPTH) return SEARCH_FULL;
        if (!workspace_stack(workspace, run->kernel, run->bound)) return SEARCH_NO_MEMORY;
        uint64_t before = search->nodes;
        IterationState state = iterate(run, last_nodes / 2);
        if (state != ITERATION_DONE)
            return state == ITERATION_FOUND ? SEARCH_FOUND : SEARCH_STOPPED;
        last_nodes = search->nodes - before;
    }
}

/* Short packed paths keep nodes small. What is left of a longer solution is a far easier search. */
SearchStatus ida_search(const Kernel *kernel, Workspace *workspace, const Position *start,
                        Search *search) {
    Position *position = position_copy(start);
    SearchStatus status =
        position && workspace_reserve(workspace) ? SEARCH_FOUND : SEARCH_NO_MEMORY;
    while (status == SEARCH_FOUND && !position_solved(position)) {
        Run run = {.kernel = kernel, .workspace = workspace, .search = search};
        status = find_packed_path(&run, position);
        if (status == SEARCH_FOUND && !packed_path_follow(&run.solution, position, &search->moves))
            status = SEARCH_NO_MEMORY;
    }
    if (status != SEARCH_FOUND) moves_free(&search->moves);
    free(position);
    return status;
}

SearchStatus ida_complete(const PackedPath *path, const Kernel *kernel, Workspace *workspace,
                          const Position *position, Search *search) {
    Position *rest = position_copy(position);
    SearchStatus status = SEARCH_NO_MEMORY;
    if (rest && packed_path_follow(path, rest, &search->moves))
        status = ida_search(kernel, workspace, rest, search);
    if (status != SEARCH_FOUND) moves_free(&search->moves);
    free(rest);
    return status;
}

SearchStatus ida_count(const Kernel *kernel, Workspace *workspace, const Position *position,
                       int bound, uint64_t budget, Search *search) {
    uint32_t only = 0;
    _Alignas(max_align_t) uint8_t node[MAX_NODE_BYTES];
    Frontier root = {.node_size = kernel->node_size, .count = 1, .nodes = node, .order = &only};
    Iteration iteration = {
        .bound = bound, .starts = &root, .stack = workspace_stack(workspace, kernel, bound)};
    if (!iteration.stack) return SEARCH_NO_MEMORY;
    kernel->root(kernel, position, node);
    IterationState state = iteration_run(kernel, &iteration, budget, search);
    return state == ITERATION_PAUSED  ? SEARCH_STOPPED
           : state == ITERATION_FOUND ? SEARCH_FOUND
                                      : SEARCH_EXHAUSTED;
}
