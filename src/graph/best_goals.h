/* The best few goals that a search has reached: least depth first, then the first reached. */
#ifndef LOYD_GRAPH_BEST_GOALS_H
#define LOYD_GRAPH_BEST_GOALS_H

#include "graph/node_table.h"

/* Starts as {table, wanted}. */
typedef struct {
    const NodeTable *table;
    size_t wanted, kept;
    NodeId *heap; /* the worst on top; superseded nodes stay until they get there */
    size_t count, capacity;
} BestGoals;

void best_goals_release(BestGoals *goals);

/* The depth that a goal must be below, to be kept. */
Cost best_goals_bound(const BestGoals *goals);

/* Keeps the node just added, which is below that bound. `earlier` is the node that it superseded,
 * or NO_NODE. False if out of memory. */
bool best_goals_add(BestGoals *goals, NodeId id, NodeId earlier);

/* Puts the goals in the first `kept` entries of `heap`, best first. No more may be added. */
void best_goals_sort(BestGoals *goals);

#endif
