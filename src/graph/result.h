/* What a search of a Problem has found, however it ends. */
#ifndef LOYD_GRAPH_RESULT_H
#define LOYD_GRAPH_RESULT_H

#include "graph/problem.h"

/* States, one after another from the start, and the cost of the path up to each. */
typedef struct {
    unsigned char *states;
    int *depths;
    size_t count;
} Path;

/* Makes room for `count` states. False if out of memory; it must be freed either way. */
bool path_init(Path *path, size_t state_size, size_t count);
void path_free(Path *path);

static inline int path_cost(const Path *path) {
    return path->depths[path->count - 1];
}

/* All but the paths is up to date whenever a callback runs. */
typedef struct {
    uint64_t nodes;      /* children generated */
    uint64_t peak_nodes; /* held in memory */
    int lower_bound;     /* every goal that costs less has been found, by a cheapest path */
    bool overflowed;     /* a path was given up because its cost doesn't fit an int */
    Path *paths;         /* to the best goals known, cheapest first */
    size_t path_count;
} SearchResult;

void search_result_free(SearchResult *result);

/* Depth plus estimate, for the child of a node at `depth`; at most UNREACHABLE. */
static inline int search_result_cost(SearchResult *result, int depth, const Successor *child) {
    int64_t cost = (int64_t)depth + child->cost + child->estimate;
    if (cost < UNREACHABLE) return (int)cost;
    result->overflowed |= child->estimate != UNREACHABLE;
    return UNREACHABLE;
}

#endif
