#include "cube/ida/ida.h"

#include <stdlib.h>

enum { BATCHES_BETWEEN_CALLS = 256 };

int cube_estimate(const PruneTable *prune_table, const Cube *cube) {
    CubeNode node;
    cube_node_open(&node, prune_table, cube, &(Prefix){0}, GODS_NUMBER);
    return node.values[node.values[1] > node.values[0]];
}

static SearchStatus run(CubeIteration *iteration, Search *search) {
    for (;;) {
        iteration->nodes = 0;
        const CubeNode *goal = (iteration->prune_table->vector
                                    ? cube_kernel_avx2
                                    : cube_kernel_portable)(iteration, BATCHES_BETWEEN_CALLS);
        search->nodes += iteration->nodes;
        if (goal)
            return cube_path_moves(goal->path, goal->depth, &search->moves) ? SEARCH_FOUND
                                                                            : SEARCH_NO_MEMORY;
        if (!iteration->height) return SEARCH_EXHAUSTED;
        if (!search->proceed(search->context)) return SEARCH_STOPPED;
    }
}

SearchStatus cube_search_below(CubeIteration iteration, const Cube *cube, const Prefix *prefix,
                               Search *search) {
    CubeNode first;
    if (!cube_node_open(&first, iteration.prune_table, cube, prefix, iteration.bound))
        return SEARCH_EXHAUSTED;
    size_t capacity = (size_t)iteration.bound * CUBE_BATCH * FACE_MOVES + 1;
    char *memory = malloc(capacity * sizeof first + _Alignof(CubeNode));
    if (!memory) return SEARCH_NO_MEMORY;
    iteration.stack = (void *)(memory + -(uintptr_t)memory % _Alignof(CubeNode));
    iteration.stack[iteration.height++] = first;
    SearchStatus status = run(&iteration, search);
    free(memory);
    return status;
}

SearchStatus cube_iteration(const PruneTable *prune_table, const CubeRoot *root, int bound,
                            size_t task, Search *search) {
    if (bound == 0) return cube_is_solved(&root->cube) ? SEARCH_FOUND : SEARCH_EXHAUSTED;
    Prefix prefix;
    if (bound > GODS_NUMBER || !cube_task_prefix(root, bound, task, &prefix))
        return SEARCH_EXHAUSTED;
    return cube_search_below((CubeIteration){prune_table, .bound = bound}, &root->cube, &prefix,
                             search);
}
