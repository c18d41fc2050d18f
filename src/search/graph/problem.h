/* A search for a cheapest path, in any graph whose states have a fixed size.
 *
 * States are equal if their bytes are, and lie at addresses of any alignment. Costs and estimates
 * are not negative, and an estimate is never more than the cost of reaching a goal; it need not be
 * consistent. A path whose cost doesn't fit an int counts as no path. */
#ifndef LOYD_SEARCH_GRAPH_PROBLEM_H
#define LOYD_SEARCH_GRAPH_PROBLEM_H

#include <stdbool.h>
#include <stddef.h>

/* An estimate comes with its state, since it is often cheaply had from the parent's. */
typedef struct {
    void *state;  /* room for it */
    int cost;     /* of the step there */
    int estimate; /* 0 unless set */
} Successor;

typedef struct {
    size_t state_size;
    int most_successors;
    const void *start;
    int start_estimate;

    /* Fills in the successors of `state`, and returns how many. The step back to `parent`, which is
     * NULL at the start, may be left out. */
    int (*expand)(void *context, const void *state, const void *parent, Successor *successors);
    bool (*is_goal)(void *context, const void *state);
    void *context;
} Problem;

#endif
