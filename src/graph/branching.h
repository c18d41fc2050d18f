/* How a search of a Problem shows its work. */
#ifndef LOYD_GRAPH_BRANCHING_H
#define LOYD_GRAPH_BRANCHING_H

#include "graph/result.h"

/* A node that has just been expanded. */
typedef struct {
    Path path; /* ends with it */
    int estimate;
    const SuccessorList *children; /* its own run from `first_child` to the end */
    size_t first_child;
    size_t live; /* best first: nodes that wait, and could still beat the goals known */
} Branching;

/* It gets the controls' context, slows the search greatly, and returns false if it is out of
 * memory. */
typedef bool BranchingObserver(void *context, const Branching *branching);

#endif
