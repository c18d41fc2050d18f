/* What the searches that keep every node have in common: they take nodes from the open list, expand
 * them, and put the children there by some priority. A child is tested for being a goal as it is
 * generated. A function here that returns false has set the tree's `status`. */
#ifndef LOYD_GRAPH_GRAPH_SEARCH_H
#define LOYD_GRAPH_GRAPH_SEARCH_H

#include "graph/best_goals.h"
#include "graph/tree.h"

/* A node's priority is `base`, plus its depth and its estimate times these weights. */
typedef struct {
    Cost base;
    Cost depth_weight; /* 0 or 1 */
    Cost estimate_weight;
} Priority;

/* The caller sets the tree's first three fields, and the next four. It must not move. */
typedef struct {
    Tree tree;
    const Strategy *strategy;
    Priority priority;
    bool reopens; /* a state that is reached again by a cheaper path is no duplicate */
    bool prunes;  /* children that can't beat the goals known */

    BestGoals goals;
    Cost upper_bound; /* best_goals_bound */
    NodeId ranked;    /* with a model: the nodes from here on are yet to be put on the open list */
    Cost *values;     /* and room for what it says of them */
    size_t value_capacity;

    NodeId *taken; /* by graph_search_take */
    size_t taken_count, taken_capacity;
} GraphSearch;

/* Starts from an array of roots, in that much memory. It must be closed even on failure. */
bool graph_search_open(GraphSearch *search, size_t bytes, const void *roots, size_t count,
                       Cost estimate);

/* The same from the problem's start, in all of the memory. */
bool graph_search_open_at_start(GraphSearch *search);

/* Lists the paths to the goals, frees the rest, and returns how the search has ended. If the paths
 * are too many for the memory or the time, the last are left out, and that is as SEARCH_FULL or
 * SEARCH_STOPPED. */
SearchStatus graph_search_close(GraphSearch *search, SearchStatus status);

/* Takes up to `most` nodes from the open list, while their priority is below `bound`. With
 * UNREACHABLE, any will do. */
bool graph_search_take(GraphSearch *search, size_t most, Cost bound);

/* Generates and counts a node's children, and leaves each with its status in the tree's list. */
bool graph_search_expand(GraphSearch *search, NodeId id);

/* After that, shows them to any observer. */
bool graph_search_show(GraphSearch *search, NodeId id, Branching branching);

/* Does both, for a search that has no other tree. */
bool graph_search_step(GraphSearch *search, NodeId id);

/* With a model, children reach the open list only through this. */
bool graph_search_rank(GraphSearch *search);

#endif
