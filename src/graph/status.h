/* How a search ends, and what becomes of the nodes it generates. */
#ifndef LOYD_GRAPH_STATUS_H
#define LOYD_GRAPH_STATUS_H

typedef enum {
    SEARCH_FOUND,
    SEARCH_STOPPED,   /* by its caller */
    SEARCH_NO_MEMORY, /* the system refused an allocation */
    SEARCH_FULL,      /* it has used all the memory it was allowed */
    SEARCH_CUT,       /* it has taken all the steps it was allowed */
    SEARCH_CIRCLE,    /* it would repeat itself for ever */
    SEARCH_EXHAUSTED, /* it found no goal in all that it was to search */
} SearchStatus;

typedef enum {
    NODE_LIVE,      /* waits to be expanded */
    NODE_CHOSEN,    /* a walk steps to it */
    NODE_PASSED,    /* a walk steps elsewhere */
    NODE_PRUNED,    /* costs too much */
    NODE_DUPLICATE, /* was reached before, at no greater depth */
    NODE_GOAL,
} NodeStatus;

#endif
