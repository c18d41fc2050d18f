/* The open list, which holds a search's live nodes: least cost first, then the deepest, then the
 * first added.
 *
 * Nodes of one cost and depth are chained into runs, and only the runs are kept in a heap. Where
 * costs are few, as in puzzles, a node then takes constant time and no memory but its link. */
#ifndef LOYD_GRAPH_OPEN_LIST_H
#define LOYD_GRAPH_OPEN_LIST_H

#include "graph/node_table.h"

enum { OPEN_RUNS = 1024 };

typedef struct {
    int cost, depth;
    NodeId node;
} OpenEntry;

typedef struct {
    const NodeTable *table;
    OpenEntry *heap; /* the first node of each run */
    size_t count, capacity;
    size_t bytes;               /* that it may take */
    OpenEntry tails[OPEN_RUNS]; /* the last nodes of the runs that may still grow */
} OpenList;

void open_list_init(OpenList *open, const NodeTable *table, size_t bytes);
void open_list_release(OpenList *open);

/* Prepares for `more` nodes. */
Reservation open_list_reserve(OpenList *open, uint32_t more);

/* Nodes must come in the order of their ids. */
void open_list_push(OpenList *open, NodeId id, int cost);

/* Takes the first node that is not superseded; false if there is none. */
bool open_list_pop(OpenList *open, OpenEntry *first);

/* Counts, one by one, those that cost less than `bound`. */
size_t open_list_count(const OpenList *open, int bound);

#endif
