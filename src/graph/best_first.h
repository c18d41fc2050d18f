/* Best-first searches of any Problem. Each takes a batch of the best live nodes at a time, as
 * DeepCubeA's does (Agostinelli et al. 2019); the textbooks' batch is one node. */
#ifndef LOYD_GRAPH_BEST_FIRST_H
#define LOYD_GRAPH_BEST_FIRST_H

#include "graph/controls.h"
#include "graph/strategy.h"

/* A* (Hart, Nilsson and Raphael 1968), which is least-cost branch and bound; or, by the strategy,
 * weighted A* (Pohl 1970). It expands the least depth + weight * estimate, until no live node is
 * below the goals known. A child is dropped if it can't beat those, or if its state was reached
 * before at no greater depth. A state reached again by a cheaper path is expanded again, so the
 * paths are within the weight of the cheapest even if the estimate is not consistent.
 *
 * It finds the strategy's number of different goals; a path to one may pass through others. */
SearchStatus astar_search(const Problem *problem, const Strategy *strategy,
                          const Controls *controls, SearchResult *result);

/* Expands the least estimate, and each state at most once, until it generates a goal. */
SearchStatus greedy_best_first_search(const Problem *problem, const Strategy *strategy,
                                      const Controls *controls, SearchResult *result);

#endif
