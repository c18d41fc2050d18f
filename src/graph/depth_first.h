/* Depth-first searches of any Problem, as recursion does them: a child is generated, tested and
 * searched below before the next is generated. Under TIES_LAST they come in reverse. */
#ifndef LOYD_GRAPH_DEPTH_FIRST_H
#define LOYD_GRAPH_DEPTH_FIRST_H

#include "graph/controls.h"
#include "graph/strategy.h"

/* Without a depth in the strategy, it drops a child whose state was generated before. With one, it
 * remembers only its path, and drops a child that is on it. */
SearchStatus depth_first_search(const Problem *problem, const Strategy *strategy,
                                const Controls *controls, SearchResult *result);

/* The latter, to 0 steps, then 1, and so on up to any such depth. */
SearchStatus iterative_deepening_search(const Problem *problem, const Strategy *strategy,
                                        const Controls *controls, SearchResult *result);

/* IDA* as in Korf (1985): it drops no duplicates, so it never ends on a cycle of no cost, nor on a
 * problem that has a cycle and no solution. */
SearchStatus ida_search_plain(const Problem *problem, const Strategy *strategy,
                              const Controls *controls, SearchResult *result);

#endif
