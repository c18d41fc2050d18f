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
    const NodeTable *store;
    Rank *heap; /* the first node of each run */
    size_t count, capacity;
    size_t bytes;          /* that it may take */
    Rank tails[OPEN_RUNS]; /* the last nodes of the runs that may still grow */
} OpenList;

void open_list_init(OpenList *queue, const NodeTable *store, size_t bytes);
void open_list_release(OpenList *queue);

/* Prepares for `more` nodes. */
Room open_list_reserve(OpenList *queue, uint32_t more);

/* Nodes must come in the order of their ids. */
void open_list_push(OpenList *queue, NodeId id, int cost);

/* Takes the first node that is not superseded; false if there is none. */
bool open_list_pop(OpenList *queue, Rank *first);

/* Counts, one by one, those that cost less than `bound`. */
size_t live_count(const OpenList *queue, int bound);

#endif
