#include "search/graph/retrograde.h"

#include <string.h>

#include "os/memory.h"
#include "search/graph/state_hash.h"
#include "search/graph/tree.h"

enum { ENTRIES_BETWEEN_CALLS = 1 << 14 };

typedef struct {
    uint32_t distance_plus_1;
    unsigned char state[];
} Slot;

/* The slot that holds the state, or else the empty one that should. */
static Slot *slot_for(const DistanceTable *table, const void *state) {
    size_t at = hash_place(state_hash(state, table->state_size), table->slot_count);
    for (;; at = at + 1 == table->slot_count ? 0 : at + 1) {
        Slot *slot = (Slot *)(void *)(table->slots + at * table->slot_size);
        if (!slot->distance_plus_1 || memcmp(slot->state, state, table->state_size) == 0)
            return slot;
    }
}

int distance_table_get(const DistanceTable *table, const void *state) {
    uint32_t stored = slot_for(table, state)->distance_plus_1;
    return stored ? (int)(stored - 1) : UNREACHABLE;
}

void distance_table_free(DistanceTable *table) {
    pages_free(table->slots, distance_table_bytes(table));
    *table = (DistanceTable){0};
}

static bool queue_successor_list(Tree *tree, int depth) {
    const SuccessorList *children = &tree->children;
    if (!tree_reserve(tree, children->count)) return false;
    tree_hash_successor_list(tree);
    for (size_t i = 0; i < children->count; i++) {
        const Successor *step = &children->successors[i];
        int distance = step->cost < UNREACHABLE - depth ? depth + step->cost : UNREACHABLE - 1;
        NodeId id = store_add(&tree->store, successor_list_state(children, i), step->hash, NO_NODE,
                              distance);
        if (id != NO_NODE) open_list_push(&tree->queue, id, distance);
    }
    tree->children.count = 0;
    return true;
}

static bool settle_all(Tree *tree, const unsigned char *goals, size_t count, DistanceTable *table) {
    for (size_t i = 0; i < count; i++)
        if (!tree_plant(tree, goals + i * table->state_size, 0) || !queue_successor_list(tree, 0))
            return false;
    for (Rank nearest; open_list_pop(&tree->queue, &nearest); table->entries++) {
        if (!tree_expand(tree, nearest.node) || !queue_successor_list(tree, nearest.depth))
            return false;
        table->largest = nearest.depth;
    }
    return true;
}

/* The table is two thirds full. */
static bool tabulate(Tree *tree, DistanceTable *table) {
    table->slot_size = sizeof(Slot) + (table->state_size + 3) / 4 * 4;
    table->slot_count = table->entries + table->entries / 2 + 1;
    table->slots = pages_alloc(distance_table_bytes(table));
    if (!table->slots) return tree_end(tree, SEARCH_NO_MEMORY);
    for (NodeId id = 0; id < tree->store.count; id++) {
        if (id % ENTRIES_BETWEEN_CALLS == 0 && !tree_proceed(tree)) return false;
        const Node *node = store_node(&tree->store, id);
        if (node->superseded) continue;
        Slot *slot = slot_for(table, node->state);
        slot->distance_plus_1 = (uint32_t)node->depth + 1;
        memcpy(slot->state, node->state, table->state_size);
    }
    return true;
}

/* The tree and the table are both in memory at the end, so they share it by an entry's size. */
SearchStatus retrograde_analysis(const Problem *backward, const Controls *controls,
                                 const void *goals, size_t goal_count, DistanceTable *table) {
    size_t size = backward->state_size;
    *table = (DistanceTable){.state_size = size};
    size_t node_bytes = size + sizeof(Node) + 5;
    size_t entry_bytes = (size + 3 + sizeof(Slot)) * 3 / 2;
    size_t bytes = controls->memory / (node_bytes + entry_bytes) * node_bytes;
    Tree tree;
    bool built = tree_init(&tree, backward, controls, bytes, bytes / SUCCESSOR_LIST_SHARE) &&
                 settle_all(&tree, goals, goal_count, table) && tabulate(&tree, table);
    tree_release(&tree);
    if (!built) distance_table_free(table);
    return built ? SEARCH_EXHAUSTED : tree.status;
}
