/* Searches of any Problem that go a step deeper at a time. They drop a child whose state was
 * generated before, and end when they generate a goal. */
#ifndef LOYD_GRAPH_BREADTH_FIRST_H
#define LOYD_GRAPH_BREADTH_FIRST_H

#include "graph/controls.h"
#include "graph/strategy.h"

/* The path has the fewest steps, so it is a cheapest one where steps cost alike. */
SearchStatus breadth_first_search(const Problem *problem, const Strategy *strategy,
                                  const Controls *controls, SearchResult *result);

/* Of each layer it expands only the strategy's width of nodes, least depth + estimate first. */
SearchStatus breadth_first_beam_search(const Problem *problem, const Strategy *strategy,
                                       const Controls *controls, SearchResult *result);

#endif
