/* One iteration of IDA* on the cube, cut into tasks that depend only on the bound. */
#ifndef LOYD_CUBE_IDA_IDA_H
#define LOYD_CUBE_IDA_IDA_H

#include "cube/ida/prune_table.h"
#include "cube/model/cube.h"
#include "graph/search.h"

/* Roughly: the time of a node, and an iteration's nodes over those of the one before. */
#define CUBE_SECONDS_A_NODE 40e-9
#define CUBE_GROWTH 13.3

/* A lower bound on the cube's distance. */
int cube_estimate(const PruneTable *prune_table, const Cube *cube);

/* At least 1. Any pruning table may do any of them. */
size_t cube_iteration_tasks(int bound);

/* Looks in one task for a solution of exactly `bound` moves, given that there is none shorter. It
 * adds to the search's nodes, and if it ends as SEARCH_FOUND to its moves; otherwise it ends as
 * SEARCH_EXHAUSTED, SEARCH_STOPPED or SEARCH_NO_MEMORY. It takes under 3 MB. */
SearchStatus cube_iteration(const PruneTable *prune_table, const Cube *cube, int bound, size_t task,
                            Search *search);

#endif
