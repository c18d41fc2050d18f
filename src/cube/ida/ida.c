#include "cube/ida/ida.h"

#include <stdlib.h>

enum { BATCHES_BETWEEN_CALLS = 256, NEAR_H = 8 };

int cube_estimate(const PruneTable *prune_table, const Cube *cube) {
    CubeNode node;
    cube_node_open(&node, prune_table, cube, &(Prefix){0}, GODS_NUMBER);
    return node.values[node.values[1] > node.values[0]];
}

/* The smallest table takes too many cubes to be at NEAR_H. */
bool cube_is_near_h(const PruneTable *prune_table, const Cube *cube) {
    int estimate = cube_estimate(prune_table, cube);
    return estimate <= NEAR_H && estimate <= prune_table->shape.base + 1;
}

/* Of the nodes from `first` on. */
static void keep_by_corners(CubeIteration *iteration, size_t first) {
    size_t kept = first;
    for (size_t i = first; i < iteration->height; i++) {
        const CubeNode *node = &iteration->stack[i];
        if (node->depth + corner_table_value(iteration->corner_table, node->sides) <=
            iteration->bound)
            iteration->stack[kept++] = *node;
    }
    iteration->height = kept;
}

static const CubeNode *expand(CubeIteration *iteration) {
    const CubeNode *(*kernel)(CubeIteration *, int) =
        iteration->prune_table->vector ? cube_kernel_avx2 : cube_kernel_portable;
    if (!iteration->corner_table) return kernel(iteration, BATCHES_BETWEEN_CALLS);
    for (int batch = 0; batch < BATCHES_BETWEEN_CALLS && iteration->height; batch++) {
        size_t waiting = iteration->height > CUBE_BATCH ? iteration->height - CUBE_BATCH : 0;
        const CubeNode *goal = kernel(iteration, 1);
        if (goal) return goal;
        keep_by_corners(iteration, waiting);
    }
    return NULL;
}

static SearchStatus run(CubeIteration *iteration, Search *search) {
    for (;;) {
        iteration->nodes = 0;
        const CubeNode *goal = expand(iteration);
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
    CubeIteration iteration = {prune_table, bound, .corner_table = root->corner_table};
    return cube_search_below(iteration, &root->cube, &prefix, search);
}
