/* What every search of a Problem works with: the node table, the open list, and the children just
 * generated. A function here that returns false has set `status`. */
#ifndef LOYD_GRAPH_TREE_H
#define LOYD_GRAPH_TREE_H

#include "graph/controls.h"
#include "graph/open_list.h"

/* A list that holds one node's children starts with one part of the memory in this many. */
enum { SUCCESSOR_LIST_SHARE = 256 };

/* It must not move. */
typedef struct {
    const Problem *problem;
    const Controls *controls;
    SearchResult *result;
    NodeTable table;
    OpenList open;
    SuccessorList children;
    size_t work; /* since the caller was last asked whether to proceed */
    SearchStatus status;
} Tree;

/* The tree has its first three fields. The open list starts with a small part of `bytes`, and the
 * children with `children_bytes`; both take more from the node table as they need it. It must be
 * released even on failure. */
bool tree_init(Tree *tree, Ties ties, size_t bytes, size_t children_bytes);
void tree_release(Tree *tree);

static inline bool tree_end(Tree *tree, SearchStatus status) {
    tree->status = status;
    return false;
}

/* Asks the caller whether to go on. */
bool tree_proceed(Tree *tree);

/* Makes room for that many more nodes, in the node table and in the open list. Nodes may move. */
bool tree_reserve(Tree *tree, size_t nodes);
bool tree_reserve_open(Tree *tree, size_t nodes); /* only there */

/* Enlarges an array from malloc, with memory that the node table gives up. Returns it, or NULL with
 * the array as it was. */
void *tree_grow_array(Tree *tree, void *array, size_t *capacity, size_t item_size);

/* Adds a root to `children`. */
bool tree_add_root(Tree *tree, const void *state, Cost estimate);

/* Adds the successors of a state, or of a node, to `children`. They are not counted. */
bool tree_expand_state(Tree *tree, const void *state, const void *parent);
bool tree_expand(Tree *tree, NodeId id);

/* Sets the hash of each state in `children`, so that their slots are all fetched at once. */
void tree_hash_children(Tree *tree);

/* Depth plus estimate, for the child of a node at `depth`; UNREACHABLE if it can't be followed. */
static inline Cost tree_child_cost(const Tree *tree, Cost depth, const Successor *child) {
    Cost cost = depth + child->cost + child->estimate;
    if (cost < problem_cost_limit(tree->problem)) return cost;
    tree->result->overflowed |= child->estimate != UNREACHABLE;
    return UNREACHABLE;
}

/* The nodes on the path to one, and that path. False if out of memory, without a `status`; the path
 * must be freed either way. */
size_t tree_path_count(const Tree *tree, NodeId last);
bool tree_trace(const Tree *tree, NodeId last, Path *path);

#endif
