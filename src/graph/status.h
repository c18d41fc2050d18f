/* How a search ends, and what becomes of the nodes it generates. */
#ifndef LOYD_GRAPH_STATUS_H
#define LOYD_GRAPH_STATUS_H

typedef enum {
    SEARCH_FOUND,
    SEARCH_STOPPED,     /* by its caller */
    SEARCH_NO_MEMORY,   /* the system refused an allocation */
    SEARCH_FULL,        /* it has used all the memory it was allowed */
    SEARCH_CUT,         /* it has taken all the steps it was allowed */
    SEARCH_CIRCLE,      /* it would repeat itself for ever */
    SEARCH_EXHAUSTED,   /* it found no goal in all that it was to search */
    SEARCH_NODE_LIMIT,  /* it has generated all the nodes it was allowed */
    SEARCH_DEPTH_LIMIT, /* any goal is deeper than it was to go */
    SEARCH_WIDTH_LIMIT, /* any goal lies beyond nodes that its beam dropped */
    SEARCH_INTERRUPTED, /* by a function of the user's, which stops the whole call */
    SEARCH_BAD_INPUT,   /* such a function gave a wrong answer */
} SearchStatus;

typedef enum {
    NODE_LIVE,      /* waits to be expanded */
    NODE_CHOSEN,    /* a walk steps to it */
    NODE_PASSED,    /* a walk steps elsewhere */
    NODE_PRUNED,    /* costs too much, or is as deep as the search may go */
    NODE_DUPLICATE, /* was reached before */
    NODE_GOAL,
    NODE_MEETS, /* has been reached from the other end too */
} NodeStatus;

#endif
