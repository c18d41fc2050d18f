/* The best few goals that a search has reached: least depth first, then the first reached. */
#ifndef LOYD_SEARCH_GRAPH_BEST_GOALS_H
#define LOYD_SEARCH_GRAPH_BEST_GOALS_H

#include "search/graph/node_table.h"

/* Starts as {store, places}. */
typedef struct {
    const NodeStore *store;
    size_t places, taken;
    NodeId *heap; /* the worst on top; superseded nodes stay until they get there */
    size_t count, room;
} Podium;

void podium_release(Podium *podium);

/* The depth that a goal must be below, to get a place. */
int podium_bar(const Podium *podium);

/* Gives a place to the node just added, which is below the bar. `earlier` is the node that it
 * superseded, or NO_NODE. False if out of memory. */
bool podium_admit(Podium *podium, NodeId id, NodeId earlier);

/* Puts the goals in the first `taken` entries of `heap`, best first. No more may be admitted. */
void podium_sort(Podium *podium);

#endif
