/* What every search of a Problem works with: the node table, the open list, and the children just
 * generated. A function here that returns false has set `status`. */
#ifndef LOYD_GRAPH_TREE_H
#define LOYD_GRAPH_TREE_H

#include "graph/open_list.h"
#include "graph/problem.h"

/* A list that holds one node's children starts with one part of the memory in this many. */
enum { SUCCESSOR_LIST_SHARE = 256 };

/* It must not move. */
typedef struct {
    const Problem *problem;
    const Controls *controls;
    NodeTable table;
    OpenList open;
    SuccessorList children;
    size_t work; /* since the caller was last asked whether to proceed */
    SearchStatus status;
} Tree;

/* The open list starts with a small part of `bytes`, and the children with `children_bytes`; both
 * take more from the node table as they need it. It must be released even on failure. */
bool tree_init(Tree *tree, const Problem *problem, const Controls *controls, size_t bytes,
               size_t children_bytes);
void tree_release(Tree *tree);

static inline bool tree_end(Tree *tree, SearchStatus status) {
    tree->status = status;
    return false;
}

/* Asks the caller whether to go on. */
bool tree_proceed(Tree *tree);

/* Makes room for that many more nodes, in the node table and in the open list. Nodes may move. */
bool tree_reserve(Tree *tree, size_t nodes);

/* Adds a root to `children`. */
bool tree_add_root(Tree *tree, const void *state, int estimate);

/* Adds a node's successors to `children`. */
bool tree_expand(Tree *tree, NodeId id);

/* Sets the hash of each state in `children`, so that their slots are all fetched at once. */
void tree_hash_children(Tree *tree);

#endif
