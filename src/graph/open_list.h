/* The open list, which holds a search's live nodes, least priority first.
 *
 * Nodes that only their age tells apart are chained into runs, and only the runs are kept in a
 * heap. Where priorities are few, as in puzzles, a node then takes constant time and no memory but
 * its link. A run is known by its oldest node, which leads to the others in the order that they
 * leave. */
#ifndef LOYD_GRAPH_OPEN_LIST_H
#define LOYD_GRAPH_OPEN_LIST_H

#include "graph/node_table.h"
#include "graph/open_head.h"
#include "graph/strategy.h"

enum { OPEN_RUNS = 1024, STACKED_RUNS = 128 };

typedef struct {
    Cost priority;
    uint32_t depth; /* where that breaks ties, and else 0; a real one in single precision */
    NodeId node;
} OpenEntry;

typedef struct {
    NodeTable *table;
    Ties ties;
    OpenEntry *heap; /* the oldest node of each run */
    size_t count, capacity;
    size_t bytes; /* that it may take */
    OpenEntry
        joins[OPEN_RUNS]; /* of the runs that may still grow: the node that a new one follows */

    /* Runs that each came before the last one here, and so were spared the heap. A search that goes
     * deep first takes most of its nodes from these. */
    OpenEntry stack[STACKED_RUNS];
    size_t stacked;
    OpenEntry *first; /* the top of one or the other, since the last peek */
} OpenList;

void open_list_init(OpenList *open, NodeTable *table, Ties ties, size_t bytes);
void open_list_release(OpenList *open);

/* Prepares for `more` nodes. */
Reservation open_list_reserve(OpenList *open, uint32_t more);

/* Nodes must come in the order of their ids. */
void open_list_push(OpenList *open, NodeId id, Cost priority);

/* The least priority of a node that is not superseded; false if there is none. */
bool open_list_peek(OpenList *open, Cost *priority);

/* After that, takes the node and marks it CLOSED. */
NodeId open_list_pop(OpenList *open);

/* Counts, one by one, those whose priority is less than `bound`. */
size_t open_list_count(const OpenList *open, Cost bound);

/* Adds the first of those to `head`, until it is full. */
void open_list_head(const OpenList *open, Cost bound, OpenHead *head);

#endif
