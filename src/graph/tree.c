#include "graph/tree.h"

#include <string.h>

enum {
    OPEN_LIST_SHARE = 32, /* the open list starts with one part of the memory in this many */
    BYTES_BETWEEN_CALLS = 1 << 16,
};

bool tree_init(Tree *tree, const Problem *problem, const Controls *controls, size_t bytes,
               size_t children_bytes) {
    tree->problem = problem;
    tree->controls = controls;
    tree->children = successor_list_within(problem->state_size, children_bytes, &tree->table);
    tree->work = 0;
    open_list_init(&tree->open, &tree->table, bytes / OPEN_LIST_SHARE);
    return node_table_init(&tree->table, problem->state_size,
                           bytes - bytes / OPEN_LIST_SHARE - children_bytes) ||
           tree_end(tree, SEARCH_NO_MEMORY);
}

void tree_release(Tree *tree) {
    node_table_release(&tree->table);
    open_list_release(&tree->open);
    successor_list_release(&tree->children);
}

bool tree_proceed(Tree *tree) {
    tree->work = 0;
    return tree->controls->proceed(tree->controls->context) || tree_end(tree, SEARCH_STOPPED);
}

/* Where costs vary widely the open list needs far more than its share, and takes it from the node
 * table. */
static Reservation reserve_open(Tree *tree, uint32_t nodes) {
    Reservation reservation;
    while ((reservation = open_list_reserve(&tree->open, nodes)) == RESERVE_FULL) {
        size_t more = tree->open.bytes / 4 + sizeof(OpenEntry);
        if (!node_table_shrink(&tree->table, more, nodes)) break;
        tree->open.bytes += more;
    }
    return reservation;
}

bool tree_reserve(Tree *tree, size_t nodes) {
    Reservation reservation;
    while ((reservation = node_table_reserve(&tree->table, (uint32_t)nodes)) == RESERVE_PENDING)
        if (!tree_proceed(tree)) return false;
    if (reservation == RESERVE_DONE) reservation = reserve_open(tree, (uint32_t)nodes);
    return reservation == RESERVE_DONE ||
           tree_end(tree, reservation == RESERVE_FULL ? SEARCH_FULL : SEARCH_NO_MEMORY);
}

bool tree_add_root(Tree *tree, const void *state, int estimate) {
    unsigned char *place = successor_list_add(&tree->children, 0, estimate);
    if (!place) return tree_end(tree, tree->children.status);
    memcpy(place, state, tree->children.state_size);
    return true;
}

bool tree_expand(Tree *tree, NodeId id) {
    tree->work += tree->table.node_size;
    if (tree->work >= BYTES_BETWEEN_CALLS && !tree_proceed(tree)) return false;
    const Node *node = node_at(&tree->table, id);
    const void *parent =
        node->parent == NO_NODE ? NULL : node_at(&tree->table, node->parent)->state;
    if (!tree->problem->expand(tree->problem->context, node->state, parent, &tree->children))
        return tree_end(tree, SEARCH_STOPPED);
    return !tree->children.spoiled || tree_end(tree, tree->children.status);
}

void tree_hash_children(Tree *tree) {
    SuccessorList *children = &tree->children;
    for (size_t i = 0; i < children->count; i++)
        children->successors[i].hash =
            node_table_hash(&tree->table, successor_list_state(children, i));
}
