/* What every search of a Problem works with: its nodes, the live ones among them, and the children
 * in hand. A function here that returns false has set `status`. */
#ifndef LOYD_SEARCH_GRAPH_TREE_H
#define LOYD_SEARCH_GRAPH_TREE_H

#include "search/graph/open_list.h"
#include "search/graph/problem.h"

/* A successor list that holds one node's children starts with one part of the memory in this many.
 */
enum { SUCCESSOR_LIST_SHARE = 256 };

/* It must not move. */
typedef struct {
    const Problem *problem;
    const Controls *controls;
    NodeTable store;
    OpenList queue;
    SuccessorList children;
    size_t work; /* since the caller was last asked whether to proceed */
    SearchStatus status;
} Tree;

/* The queue starts with a small part of `bytes` and the successor list with `successor_list_bytes`;
 * both take more from the store as they need it. It must be released even on failure. */
bool tree_init(Tree *tree, const Problem *problem, const Controls *controls, size_t bytes,
               size_t successor_list_bytes);
void tree_release(Tree *tree);

static inline bool tree_end(Tree *tree, SearchStatus status) {
    tree->status = status;
    return false;
}

/* Asks the caller whether to go on. */
bool tree_proceed(Tree *tree);

/* Makes room for that many more nodes, in the store and in the queue. Nodes may move. */
bool tree_reserve(Tree *tree, size_t nodes);

/* Adds a state to the successor list, as the child of nothing. */
bool tree_plant(Tree *tree, const void *state, int estimate);

/* Adds a node's successors to the successor list. */
bool tree_expand(Tree *tree, NodeId id);

/* Sets the hash of each state in the successor list, so that their slots are all fetched at once.
 */
void tree_hash_successor_list(Tree *tree);

#endif
