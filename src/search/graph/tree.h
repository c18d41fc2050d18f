/* What every search of a Problem works with: its nodes, the live ones among them, and the children
 * in hand. A function here that returns false has set `ending`. */
#ifndef LOYD_SEARCH_GRAPH_TREE_H
#define LOYD_SEARCH_GRAPH_TREE_H

#include "search/graph/open_list.h"
#include "search/graph/problem.h"

/* A brood that holds one node's children starts with one part of the memory in this many. */
enum { BROOD_SHARE = 256 };

/* It must not move. */
typedef struct {
    const Problem *problem;
    const Controls *controls;
    NodeStore store;
    LiveQueue queue;
    Brood brood;
    size_t work; /* since the caller was last asked whether to proceed */
    Ending ending;
} Tree;

/* The queue starts with a small part of `bytes` and the brood with `brood_bytes`; both take more
 * from the store as they need it. It must be released even on failure. */
bool tree_init(Tree *tree, const Problem *problem, const Controls *controls, size_t bytes,
               size_t brood_bytes);
void tree_release(Tree *tree);

static inline bool tree_end(Tree *tree, Ending ending) {
    tree->ending = ending;
    return false;
}

/* Asks the caller whether to go on. */
bool tree_proceed(Tree *tree);

/* Makes room for that many more nodes, in the store and in the queue. Nodes may move. */
bool tree_reserve(Tree *tree, size_t nodes);

/* Adds a state to the brood, as the child of nothing. */
bool tree_plant(Tree *tree, const void *state, int estimate);

/* Adds a node's successors to the brood. */
bool tree_expand(Tree *tree, NodeId id);

/* Sets the hash of each state in the brood, so that their slots are all fetched at once. */
void tree_hash_brood(Tree *tree);

#endif
