/* How the user wants a search to go, whatever the puzzle. */
#ifndef LOYD_GRAPH_STRATEGY_H
#define LOYD_GRAPH_STRATEGY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The rows of the table in method.h. */
typedef enum {
    METHOD_AUTO,
    METHOD_IDA,
    METHOD_BRANCH_AND_BOUND,
    METHOD_GREEDY,
    METHOD_FRINGE,
    METHOD_BFS,
    METHOD_DFS,
    METHOD_ITERATIVE_DEEPENING,
    METHOD_ASTAR,
    METHOD_WEIGHTED_ASTAR,
    METHOD_BEST_FIRST,
    METHOD_BIDIRECTIONAL,
    METHOD_BEAM,
    METHODS,
    METHOD_PLAIN_IDA = METHODS /* is asked for as ida, with `plain` */
} MethodId;

/* Which of several equal nodes goes first: the deepest, and of those the first generated; the first
 * generated; or the last. */
typedef enum { TIES_DEEP, TIES_FIRST, TIES_LAST, TIE_RULES } Ties;

/* {0} is the defaults, and a number that is 0 was not given. */
typedef struct {
    MethodId method;
    bool plain;
    bool has_ties, has_depth;
    Ties ties;
    int depth;     /* in steps */
    double weight; /* at least 1 */
    int width;
    int batch; /* nodes to expand before their children are put in order */
    uint64_t max_nodes;
    size_t goals; /* that branch and bound is to find */
} Strategy;

enum { DEFAULT_WEIGHT = 2, DEFAULT_WIDTH = 100, DEFAULT_MODEL_BATCH = 100 };

static inline double strategy_weight(const Strategy *strategy) {
    if (strategy->method != METHOD_WEIGHTED_ASTAR) return 1;
    return strategy->weight > 0 ? strategy->weight : DEFAULT_WEIGHT;
}

static inline size_t strategy_width(const Strategy *strategy) {
    return (size_t)(strategy->width ? strategy->width : DEFAULT_WIDTH);
}

static inline uint64_t strategy_most_nodes(const Strategy *strategy) {
    return strategy->max_nodes ? strategy->max_nodes : UINT64_MAX;
}

#endif
