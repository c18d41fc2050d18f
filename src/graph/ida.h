/* IDA* (Korf 1985), for any Problem.
 *
 * It remembers the least depth at which each state was expanded, and drops a child that is deeper,
 * or as deep and already expanded in this iteration. That ends every cycle, even one of no cost.
 * When those states fill the memory, all but the current path are forgotten, which costs time but
 * no correctness. */
#ifndef LOYD_GRAPH_IDA_H
#define LOYD_GRAPH_IDA_H

#include "graph/controls.h"
#include "graph/strategy.h"

/* Finds one cheapest path, and shows nothing to an observer. It ends as SEARCH_FULL only if a path
 * is too long to hold. */
SearchStatus ida_search_remembering(const Problem *problem, const Strategy *strategy,
                                    const Controls *controls, SearchResult *result);

#endif
