/* A search for paths, in any graph whose states have a fixed size.
 *
 * States are equal if their bytes are. Costs and estimates are not negative, and an estimate is
 * never more than the cost of reaching a goal; it need not be consistent. */
#ifndef LOYD_GRAPH_PROBLEM_H
#define LOYD_GRAPH_PROBLEM_H

#include <limits.h>

#include "graph/successors.h"

/* Adds the neighbours of `state` to `children`, but for `parent`, which may be NULL. Neither of the
 * two is aligned. Returning false stops the search. */
typedef bool Expander(void *context, const void *state, const void *parent,
                      SuccessorList *children);

/* Estimates that are cheaper by the batch, such as a neural network's. They order a search in place
 * of the problem's own. */
typedef struct {
    /* Gives a value from 0 up for each state. Returning false stops the search. */
    bool (*evaluate)(void *context, const unsigned char *states, size_t stride, size_t count,
                     Cost *values);
    void *context;
    bool admissible; /* unless so, they prove nothing */
} Model;

typedef struct {
    size_t state_size;
    const void *start;
    Cost start_estimate;
    Expander *expand;
    bool (*is_goal)(void *context, const void *state); /* asked only where the estimate is 0 */
    void *context;

    bool real_costs; /* unless so, costs and estimates are whole, and a node is 8 bytes smaller */
    Cost least_cost; /* of any step; 0 if that isn't known */
    const Model *model; /* may be NULL */

    /* Only for a bidirectional search: an array of all the goals, and the steps into a state. */
    const void *goals;
    size_t goal_count;
    Expander *expand_backward;
} Problem;

/* Every path that is followed costs less than this. */
static inline Cost problem_cost_limit(const Problem *problem) {
    return problem->real_costs ? 0x1p53 : INT_MAX;
}

#endif
