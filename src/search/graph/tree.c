#include "search/graph/tree.h"

#include <string.h>

enum {
    QUEUE_SHARE = 32, /* the queue starts with one part of the memory in this many */
    BYTES_BETWEEN_CALLS = 1 << 16,
};

bool tree_init(Tree *tree, const Problem *problem, const Controls *controls, size_t bytes,
               size_t brood_bytes) {
    tree->problem = problem;
    tree->controls = controls;
    tree->brood = brood_within(problem->state_size, brood_bytes, &tree->store);
    tree->work = 0;
    live_init(&tree->queue, &tree->store, bytes / QUEUE_SHARE);
    return store_init(&tree->store, problem->state_size,
                      bytes - bytes / QUEUE_SHARE - brood_bytes) ||
           tree_end(tree, SEARCH_NO_MEMORY);
}

void tree_release(Tree *tree) {
    store_release(&tree->store);
    live_release(&tree->queue);
    brood_release(&tree->brood);
}

bool tree_proceed(Tree *tree) {
    tree->work = 0;
    return tree->controls->proceed(tree->controls->context) || tree_end(tree, SEARCH_STOPPED);
}

/* Where costs vary widely the queue needs far more than its share, and takes it from the store. */
static Room reserve_live(Tree *tree, uint32_t nodes) {
    Room room;
    while ((room = live_reserve(&tree->queue, nodes)) == ROOM_FULL) {
        size_t more = tree->queue.bytes / 4 + sizeof(Rank);
        if (!store_cede(&tree->store, more, nodes)) break;
        tree->queue.bytes += more;
    }
    return room;
}

bool tree_reserve(Tree *tree, size_t nodes) {
    Room room;
    while ((room = store_reserve(&tree->store, (uint32_t)nodes)) == ROOM_PENDING)
        if (!tree_proceed(tree)) return false;
    if (room == ROOM_READY) room = reserve_live(tree, (uint32_t)nodes);
    return room == ROOM_READY || tree_end(tree, room == ROOM_FULL ? SEARCH_FULL : SEARCH_NO_MEMORY);
}

bool tree_plant(Tree *tree, const void *state, int estimate) {
    unsigned char *place = brood_add(&tree->brood, 0, estimate);
    if (!place) return tree_end(tree, tree->brood.ending);
    memcpy(place, state, tree->brood.state_size);
    return true;
}

bool tree_expand(Tree *tree, NodeId id) {
    tree->work += tree->store.node_size;
    if (tree->work >= BYTES_BETWEEN_CALLS && !tree_proceed(tree)) return false;
    const Node *node = store_node(&tree->store, id);
    const void *parent =
        node->parent == NO_NODE ? NULL : store_node(&tree->store, node->parent)->state;
    if (!tree->problem->expand(tree->problem->context, node->state, parent, &tree->brood))
        return tree_end(tree, SEARCH_STOPPED);
    return !tree->brood.spoiled || tree_end(tree, tree->brood.ending);
}

void tree_hash_brood(Tree *tree) {
    Brood *brood = &tree->brood;
    for (size_t i = 0; i < brood->count; i++)
        brood->successors[i].hash = store_hash(&tree->store, brood_state(brood, i));
}
