/* IDA* (Korf 1985), for any Problem.
 *
 * It remembers the least depth at which each state was expanded, and drops a child that is deeper,
 * or as deep and already expanded in this iteration. That ends every cycle, even one of no cost.
 * When those states fill the memory, all but the current path are forgotten, which costs time but
 * no correctness. */
#ifndef LOYD_GRAPH_IDA_H
#define LOYD_GRAPH_IDA_H

#include "graph/branching.h"

typedef struct {
    int first_bound;            /* a proven one, or 0 */
    bool keeps_duplicates;      /* so a cycle of no cost would never end */
    uint64_t most_steps;        /* nodes to expand */
    BranchingObserver *observe; /* may be NULL; it is not told which children are duplicates */
} DeepeningOptions;

/* Finds one cheapest path. It ends as SEARCH_FULL only if a path is too long to hold. */
SearchStatus iterative_deepening(const Problem *problem, const Controls *controls,
                                 DeepeningOptions options, SearchResult *result);

#endif
