/* A search for cheapest paths, in any graph whose states have a fixed size.
 *
 * States are equal if their bytes are. Costs and estimates are not negative, and an estimate is
 * never more than the cost of reaching a goal; it need not be consistent. */
#ifndef LOYD_GRAPH_PROBLEM_H
#define LOYD_GRAPH_PROBLEM_H

#include <limits.h>

#include "graph/successors.h"

/* The estimate of a state that leads to no goal. Every path that is followed costs less. */
enum { UNREACHABLE = INT_MAX };

typedef struct {
    size_t state_size;
    const void *start;
    int start_estimate;

    /* Adds the successors of `state` to `children`; returning false stops the search. The step back
     * to `parent`, unless that is NULL, may be left out. Neither of the two is aligned. */
    bool (*expand)(void *context, const void *state, const void *parent, SuccessorList *children);

    /* Asked only where the estimate is 0. */
    bool (*is_goal)(void *context, const void *state);
    void *context;
} Problem;

typedef struct {
    size_t memory; /* bytes */

    /* Called every few milliseconds, and returns false to stop. */
    bool (*proceed)(void *context);
    void *context;
} Controls;

#endif
