/* How the caller of a search of a Problem stays in charge, and watches it. */
#ifndef LOYD_GRAPH_CONTROLS_H
#define LOYD_GRAPH_CONTROLS_H

#include "graph/open_head.h"
#include "graph/result.h"

/* A node that has just been expanded. */
typedef struct {
    Path path;                     /* ends with it */
    bool backward;                 /* the path starts at a goal */
    const SuccessorList *children; /* its own run from `first_child` to the end */
    size_t first_child;
    size_t live; /* where there is an open list: nodes that wait there, and may yet be expanded */
    Cost bound;  /* of the iteration, if there is one; from both ends, the best solution's cost */
    OpenHead open[2]; /* the first of the live nodes, and of those in a backward tree */
} Branching;

typedef struct {
    size_t memory; /* bytes */

    /* Called every few milliseconds, and returns false to stop. */
    bool (*proceed)(void *context);
    void *context;

    /* May be NULL. It slows the search greatly, and returns false if it is out of memory. The
     * search ends as SEARCH_CUT rather than show more than `most_steps` nodes. */
    bool (*observe)(void *context, const Branching *branching);
    uint64_t most_steps;
} Controls;

#endif
