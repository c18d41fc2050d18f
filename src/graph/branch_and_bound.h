/* Least-cost branch and bound, for any Problem.
 *
 * A node's depth is the cost of the path to it, and its cost is that plus its estimate. The live
 * node of least cost is expanded next; of several the deepest, and of those the first generated. A
 * child is dropped if it can't beat the goals known, or if its state was reached before at no
 * greater depth. A state reached again by a cheaper path is expanded again, so the paths are the
 * cheapest even if the estimate is not consistent. */
#ifndef LOYD_GRAPH_BRANCH_AND_BOUND_H
#define LOYD_GRAPH_BRANCH_AND_BOUND_H

#include "graph/branching.h"

typedef struct {
    size_t goals;        /* different states, at least 1; a path to one may pass through others */
    uint64_t most_steps; /* nodes to expand */
    BranchingObserver *observe; /* may be NULL */
} BestFirstOptions;

/* SEARCH_FOUND if the paths are all that was wanted, and SEARCH_EXHAUSTED if no other goal can be
 * reached. If the paths are too many for the memory or the time, the last are left out, and it ends
 * as SEARCH_FULL or SEARCH_STOPPED. */
SearchStatus branch_and_bound(const Problem *problem, const Controls *controls,
                              BestFirstOptions options, SearchResult *result);

#endif
