/* What a search proves by going one step deeper at a time, whatever the steps cost.
 *
 * A path to a goal that is not within n steps goes from each of the first n layers to the next, and
 * each time costs at least the cheapest step seen by then. Where the problem doesn't know its
 * cheapest step, one that is yet unseen might be cheaper; so a goal is proven only once the layer
 * before it has been expanded to the end. */
#ifndef LOYD_GRAPH_LAYER_BOUND_H
#define LOYD_GRAPH_LAYER_BOUND_H

#include "graph/result.h"

/* Starts as {0, UNREACHABLE}. */
typedef struct {
    Cost finished;   /* that the layers expanded so far account for */
    Cost least_seen; /* of their steps, and of those since */
} LayerBound;

static inline void layer_bound_see(LayerBound *bound, Cost step) {
    bound->least_seen = cost_min(bound->least_seen, step);
}

/* As a layer that holds no goal begins to be expanded. */
static inline void layer_bound_begin(const LayerBound *bound, const Problem *problem,
                                     SearchResult *result) {
    search_result_prove(result, bound->finished + problem->least_cost);
}

static inline void layer_bound_finish(LayerBound *bound, SearchResult *result) {
    bound->finished += bound->least_seen;
    search_result_prove(result, bound->finished);
}

/* Whether finishing the layer may prove a goal of that cost, as nothing else has. */
static inline bool layer_bound_may_prove(const LayerBound *bound, const Problem *problem,
                                         const SearchResult *result, Cost cost) {
    return problem->least_cost == 0 && cost > result->lower_bound &&
           cost <= bound->finished + bound->least_seen;
}

#endif
