/* Least-cost branch and bound, for any Problem.
 *
 * A node's depth is the cost of the path to it, and its cost is that plus its estimate. The live
 * node of least cost is expanded next; of several the deepest, and of those the first generated. A
 * child is dropped if it can't beat the best solution known, or if its state was reached before at
 * no greater depth. A state reached again by a cheaper path is expanded again, so the solution is a
 * cheapest one even if the estimate is not consistent. */
#ifndef LOYD_SEARCH_GRAPH_BRANCH_AND_BOUND_H
#define LOYD_SEARCH_GRAPH_BRANCH_AND_BOUND_H

#include <stdint.h>

#include "search/graph/problem.h"
#include "search/outcome.h"

/* States, one after another, from the start. */
typedef struct {
    unsigned char *states;
    size_t count;
} Path;

/* A node that has just been expanded. */
typedef struct {
    Path path; /* ends with it */
    int estimate;
    int child_count;
    const Successor *children;
    const Fate *fates;
    size_t live; /* nodes that wait, and could still beat the best solution */
} Branching;

typedef struct {
    size_t memory;       /* bytes for the tree */
    uint64_t most_steps; /* nodes to expand */

    /* Either may be NULL. `proceed` is called every few milliseconds, and returns false to stop.
     * `observe` slows the search greatly, and returns false if it is out of memory. */
    bool (*proceed)(void *context);
    bool (*observe)(void *context, const Branching *branching);
    void *context;
} Controls;

/* Up to date whenever a callback runs. */
typedef struct {
    uint64_t nodes;      /* children generated */
    uint64_t peak_nodes; /* held in memory */
    int lower_bound;     /* proven */
    int best;            /* the cost of `path`; INT_MAX without one */
    Path path;           /* the best solution known, however the search ends; the caller frees it */
} Findings;

Ending branch_and_bound(const Problem *problem, const Controls *controls, Findings *findings);

#endif
