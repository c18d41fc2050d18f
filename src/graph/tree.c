#include "graph/tree.h"

#include <stdlib.h>
#include <string.h>

enum {
    OPEN_LIST_SHARE = 32, /* the open list starts with one part of the memory in this many */
    BYTES_BETWEEN_CALLS = 1 << 16,
    FIRST_ITEMS = 4,
};

bool tree_init(Tree *tree, Ties ties, size_t bytes, size_t children_bytes) {
    const Problem *problem = tree->problem;
    tree->children = successor_list_within(problem->state_size, children_bytes, &tree->table);
    open_list_init(&tree->open, &tree->table, ties, bytes / OPEN_LIST_SHARE);
    return node_table_init(&tree->table, problem->state_size, problem->real_costs,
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

static bool is_reserved(Tree *tree, Reservation reservation) {
    return reservation == RESERVE_DONE ||
           tree_end(tree, reservation == RESERVE_FULL ? SEARCH_FULL : SEARCH_NO_MEMORY);
}

/* Where costs vary widely the open list needs far more than its share, and takes it from the node
 * table. */
bool tree_reserve_open(Tree *tree, size_t nodes) {
    Reservation reservation;
    while ((reservation = open_list_reserve(&tree->open, (uint32_t)nodes)) == RESERVE_FULL) {
        size_t more = tree->open.bytes / 4 + sizeof(OpenEntry);
        if (!node_table_shrink(&tree->table, more, (uint32_t)nodes)) break;
        tree->open.bytes += more;
    }
    return is_reserved(tree, reservation);
}

bool tree_reserve(Tree *tree, size_t nodes) {
    Reservation reservation;
    while ((reservation = node_table_reserve(&tree->table, (uint32_t)nodes)) == RESERVE_PENDING)
        if (!tree_proceed(tree)) return false;
    return is_reserved(tree, reservation) && tree_reserve_open(tree, nodes);
}

void *tree_grow_array(Tree *tree, void *array, size_t *capacity, size_t item_size) {
    size_t more = *capacity / 2 + FIRST_ITEMS;
    tree->status = SEARCH_FULL;
    if (!node_table_shrink(&tree->table, more * item_size, 0)) return NULL;
    tree->status = SEARCH_NO_MEMORY;
    array = realloc(array, (*capacity + more) * item_size);
    if (array) *capacity += more;
    return array;
}

bool tree_add_root(Tree *tree, const void *state, Cost estimate) {
    unsigned char *place = successor_list_add(&tree->children, 0, estimate);
    if (!place) return tree_end(tree, tree->children.status);
    memcpy(place, state, tree->children.state_size);
    return true;
}

bool tree_expand_state(Tree *tree, const void *state, const void *parent) {
    const Controls *controls = tree->controls;
    if (controls->observe && tree->result->counts.expanded == controls->most_steps)
        return tree_end(tree, SEARCH_CUT);
    tree->work += tree->table.node_size;
    if (tree->work >= BYTES_BETWEEN_CALLS && !tree_proceed(tree)) return false;
    if (!tree->problem->expand(tree->problem->context, state, parent, &tree->children))
        return tree_end(tree, SEARCH_STOPPED);
    return !tree->children.spoiled || tree_end(tree, tree->children.status);
}

bool tree_expand(Tree *tree, NodeId id) {
    const Node *node = node_at(&tree->table, id);
    return tree_expand_state(tree, node->state,
                             node->parent == NO_NODE ? NULL
                                                     : node_at(&tree->table, node->parent)->state);
}

void tree_hash_children(Tree *tree) {
    SuccessorList *children = &tree->children;
    for (size_t i = 0; i < children->count; i++)
        children->successors[i].hash =
            node_table_hash(&tree->table, successor_list_state(children, i));
}

size_t tree_path_count(const Tree *tree, NodeId last) {
    size_t count = 1;
    while ((last = node_at(&tree->table, last)->parent) != NO_NODE) count++;
    return count;
}

bool tree_trace(const Tree *tree, NodeId last, Path *path) {
    const NodeTable *table = &tree->table;
    size_t count = tree_path_count(tree, last);
    if (!path_init(path, table->state_size, count)) return false;
    for (NodeId id = last; count--; id = node_at(table, id)->parent) {
        const Node *node = node_at(table, id);
        memcpy(path->states + count * table->state_size, node->state, table->state_size);
        path->depths[count] = node_depth(table, node);
    }
    return true;
}
