#include "graph/retrograde.h"

#include <limits.h>
#include <string.h>

#include "graph/state_hash.h"
#include "graph/tree.h"
#include "os/memory.h"

enum { ENTRIES_BETWEEN_CALLS = 1 << 14 };

typedef struct {
    uint32_t distance_plus_1;
    unsigned char state[];
} Slot;

/* The slot that holds the state, or else the empty one that should. */
static Slot *slot_for(const DistanceTable *distances, const void *state) {
    size_t at = hash_place(state_hash(state, distances->state_size), distances->slot_count);
    for (;; at = at + 1 == distances->slot_count ? 0 : at + 1) {
        Slot *slot = (Slot *)(void *)(distances->slots + at * distances->slot_size);
        if (!slot->distance_plus_1 || memcmp(slot->state, state, distances->state_size) == 0)
            return slot;
    }
}

int distance_table_get(const DistanceTable *distances, const void *state) {
    uint32_t stored = slot_for(distances, state)->distance_plus_1;
    return stored ? (int)(stored - 1) : INT_MAX;
}

void distance_table_free(DistanceTable *distances) {
    pages_free(distances->slots, distance_table_bytes(distances));
    *distances = (DistanceTable){0};
}

static bool add_children(Tree *tree, Cost depth) {
    const SuccessorList *children = &tree->children;
    if (!tree_reserve(tree, children->count)) return false;
    tree_hash_children(tree);
    for (size_t i = 0; i < children->count; i++) {
        const Successor *step = &children->successors[i];
        Cost distance = cost_min(depth + step->cost, INT_MAX - 1);
        NodeId id = node_table_add(&tree->table, successor_list_state(children, i), step->hash,
                                   NO_NODE, distance, true);
        if (id != NO_NODE) open_list_push(&tree->open, id, distance);
    }
    tree->children.count = 0;
    return true;
}

static bool settle_all(Tree *tree, const unsigned char *goals, size_t count,
                       DistanceTable *distances) {
    for (size_t i = 0; i < count; i++)
        if (!tree_add_root(tree, goals + i * distances->state_size, 0) || !add_children(tree, 0))
            return false;
    for (Cost nearest = 0; open_list_peek(&tree->open, &nearest); distances->entries++) {
        if (!tree_expand(tree, open_list_pop(&tree->open)) || !add_children(tree, nearest))
            return false;
        distances->largest = (int)nearest;
    }
    return true;
}

/* The table is two thirds full. */
static bool tabulate(Tree *tree, DistanceTable *distances) {
    distances->slot_size = sizeof(Slot) + (distances->state_size + 3) / 4 * 4;
    distances->slot_count = distances->entries + distances->entries / 2 + 1;
    distances->slots = pages_alloc(distance_table_bytes(distances));
    if (!distances->slots) return tree_end(tree, SEARCH_NO_MEMORY);
    for (NodeId id = 0; id < tree->table.count; id++) {
        if (id % ENTRIES_BETWEEN_CALLS == 0 && !tree_proceed(tree)) return false;
        const Node *node = node_at(&tree->table, id);
        if (node->superseded) continue;
        Slot *slot = slot_for(distances, node->state);
        slot->distance_plus_1 = (uint32_t)node->depth + 1;
        memcpy(slot->state, node->state, distances->state_size);
    }
    return true;
}

/* The tree and the table are both in memory at the end, so they share it by an entry's size. */
SearchStatus retrograde_analysis(const Problem *backward, const Controls *controls,
                                 const void *goals, size_t goal_count, DistanceTable *distances) {
    size_t size = backward->state_size;
    *distances = (DistanceTable){.state_size = size};
    size_t node_bytes = size + sizeof(Node) + 5;
    size_t entry_bytes = (size + 3 + sizeof(Slot)) * 3 / 2;
    size_t bytes = controls->memory / (node_bytes + entry_bytes) * node_bytes;
    Tree tree = {.problem = backward, .controls = controls};
    bool built = tree_init(&tree, TIES_FIRST, bytes, bytes / SUCCESSOR_LIST_SHARE) &&
                 settle_all(&tree, goals, goal_count, distances) && tabulate(&tree, distances);
    tree_release(&tree);
    if (!built) distance_table_free(distances);
    return built ? SEARCH_EXHAUSTED : tree.status;
}
