/* What a search of a Problem has found, however it ends. */
#ifndef LOYD_GRAPH_RESULT_H
#define LOYD_GRAPH_RESULT_H

#include "graph/counts.h"
#include "graph/problem.h"

/* States, one after another from the start, and the cost of the path up to each. */
typedef struct {
    unsigned char *states;
    Cost *depths;
    size_t count;
} Path;

/* Makes room for `count` states. False if out of memory; it must be freed either way. */
bool path_init(Path *path, size_t state_size, size_t count);
void path_free(Path *path);

static inline Cost path_cost(const Path *path) {
    return path->depths[path->count - 1];
}

/* All but the paths is up to date whenever a callback runs. */
typedef struct {
    Counts counts;
    Cost lower_bound; /* every goal that costs less has been found, by a cheapest path */
    bool overflowed;  /* a path was given up at the problem's limit on costs */
    Path *paths;      /* to the best goals known, cheapest first */
    size_t path_count;
} SearchResult;

void search_result_free(SearchResult *result);

/* Makes an empty path the only one, and returns it; NULL if out of memory. */
Path *search_result_only_path(SearchResult *result);

static inline void search_result_prove(SearchResult *result, Cost bound) {
    result->lower_bound = cost_max(result->lower_bound, bound);
}

#endif
