/* One iteration of IDA* on the cube. */
#ifndef LOYD_CUBE_IDA_IDA_H
#define LOYD_CUBE_IDA_IDA_H

#include "cube/ida/ida_node.h"
#include "graph/search.h"

/* Roughly: the time of a node, and an iteration's nodes over those of the one before. */
#define CUBE_SECONDS_A_NODE 16e-9
#define CUBE_GROWTH 13.3

/* A lower bound on the cube's distance. */
int cube_estimate(const PruneTable *prune_table, const Cube *cube);

/* If so the pruning table rules out little, and the corners' table repays its look-ups. Hardly a
 * random cube is. */
bool cube_is_near_h(const PruneTable *prune_table, const Cube *cube);

/* Looks in one task for a solution of exactly `bound` moves, given that there is none shorter. Any
 * pruning table may do any task. It adds to the search's nodes, and if it ends as SEARCH_FOUND to
 * its moves; otherwise it ends as SEARCH_EXHAUSTED, SEARCH_STOPPED or SEARCH_NO_MEMORY. It takes
 * under 3 MB. */
SearchStatus cube_iteration(const PruneTable *prune_table, const CubeRoot *root, int bound,
                            size_t task, Search *search);

/* The same, for the solutions that start with a prefix. The iteration has its table, its bound and
 * any run. */
SearchStatus cube_search_below(CubeIteration iteration, const Cube *cube, const Prefix *prefix,
                               Search *search);

#endif
