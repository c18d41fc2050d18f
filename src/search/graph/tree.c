#include "search/graph/tree.h"

#include <string.h>

enum {
    QUEUE_SHARE = 32, /* the queue starts with one part of the memory in this many */
    BYTES_BETWEEN_CALLS = 1 << 16,
};

bool tree_init(Tree *tree, const Problem *problem, const Controls *controls, size_t bytes,
               size_t successor_list_bytes) {
    tree->problem = problem;
    tree->controls = controls;
    tree->children = successor_list_within(problem->state_size, successor_list_bytes, &tree->store);
    tree->work = 0;
    open_list_init(&tree->queue, &tree->store, bytes / QUEUE_SHARE);
    return store_init(&tree->store, problem->state_size,
                      bytes - bytes / QUEUE_SHARE - successor_list_bytes) ||
           tree_end(tree, SEARCH_NO_MEMORY);
}

void tree_release(Tree *tree) {
    store_release(&tree->store);
    open_list_release(&tree->queue);
    successor_list_release(&tree->children);
}

bool tree_proceed(Tree *tree) {
    tree->work = 0;
    return tree->controls->proceed(tree->controls->context) || tree_end(tree, SEARCH_STOPPED);
}

/* Where costs vary widely the queue needs far more than its share, and takes it from the store. */
static Room reserve_live(Tree *tree, uint32_t nodes) {
    Room capacity;
    while ((capacity = open_list_reserve(&tree->queue, nodes)) == ROOM_FULL) {
        size_t more = tree->queue.bytes / 4 + sizeof(Rank);
        if (!store_cede(&tree->store, more, nodes)) break;
        tree->queue.bytes += more;
    }
    return capacity;
}

bool tree_reserve(Tree *tree, size_t nodes) {
    Room capacity;
    while ((capacity = store_reserve(&tree->store, (uint32_t)nodes)) == ROOM_PENDING)
        if (!tree_proceed(tree)) return false;
    if (capacity == ROOM_READY) capacity = reserve_live(tree, (uint32_t)nodes);
    return capacity == ROOM_READY ||
           tree_end(tree, capacity == ROOM_FULL ? SEARCH_FULL : SEARCH_NO_MEMORY);
}

bool tree_plant(Tree *tree, const void *state, int estimate) {
    unsigned char *place = successor_list_add(&tree->children, 0, estimate);
    if (!place) return tree_end(tree, tree->children.status);
    memcpy(place, state, tree->children.state_size);
    return true;
}

bool tree_expand(Tree *tree, NodeId id) {
    tree->work += tree->store.node_size;
    if (tree->work >= BYTES_BETWEEN_CALLS && !tree_proceed(tree)) return false;
    const Node *node = store_node(&tree->store, id);
    const void *parent =
        node->parent == NO_NODE ? NULL : store_node(&tree->store, node->parent)->state;
    if (!tree->problem->expand(tree->problem->context, node->state, parent, &tree->children))
        return tree_end(tree, SEARCH_STOPPED);
    return !tree->children.spoiled || tree_end(tree, tree->children.status);
}

void tree_hash_successor_list(Tree *tree) {
    SuccessorList *children = &tree->children;
    for (size_t i = 0; i < children->count; i++)
        children->successors[i].hash = store_hash(&tree->store, successor_list_state(children, i));
}
