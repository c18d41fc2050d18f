/* The live nodes of a search: least cost first, then the deepest, then the first added.
 *
 * Nodes of one cost and depth are chained into runs, and only the runs are kept in a heap. Where
 * costs are few, as in puzzles, a node then takes constant time and no memory but its link. */
#ifndef LOYD_SEARCH_GRAPH_OPEN_LIST_H
#define LOYD_SEARCH_GRAPH_OPEN_LIST_H

#include "search/graph/node_table.h"

enum { OPEN_RUNS = 1024 };

typedef struct {
    int cost, depth;
    NodeId node;
} Rank;

typedef struct {
    const NodeStore *store;
    Rank *heap; /* the first node of each run */
    size_t count, room;
    size_t bytes;          /* that it may take */
    Rank tails[OPEN_RUNS]; /* the last nodes of the runs that may still grow */
} LiveQueue;

void live_init(LiveQueue *queue, const NodeStore *store, size_t bytes);
void live_release(LiveQueue *queue);

/* Prepares for `more` nodes. */
Room live_reserve(LiveQueue *queue, uint32_t more);

/* Nodes must come in the order of their ids. */
void live_push(LiveQueue *queue, NodeId id, int cost);

/* Takes the first node that is not superseded; false if there is none. */
bool live_pop(LiveQueue *queue, Rank *first);

/* Counts, one by one, those that cost less than `bound`. */
size_t live_count(const LiveQueue *queue, int bound);

#endif
