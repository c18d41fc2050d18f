/* Bidirectional uniform-cost search (Nicholson 1966), for a Problem that lists its goals and can be
 * followed backward.
 *
 * It expands the least deep live node of either side, forward on a tie, so the two meet in the
 * middle. A child whose state the other side has reached gives a path. The search ends when the two
 * sides' least depths and one more step add up to the best of those, which is then a cheapest one.
 */
#ifndef LOYD_GRAPH_BIDIRECTIONAL_H
#define LOYD_GRAPH_BIDIRECTIONAL_H

#include "graph/controls.h"
#include "graph/strategy.h"

SearchStatus bidirectional_search(const Problem *problem, const Strategy *strategy,
                                  const Controls *controls, SearchResult *result);

#endif
