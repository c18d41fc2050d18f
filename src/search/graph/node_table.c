#include "search/graph/node_table.h"

#include <string.h>

#include "os/memory.h"
#include "search/graph/state_hash.h"

enum {
    FIRST_BYTES = 1 << 18,
    FIRST_SLOTS = 1024,
    MAX_NODES = INT32_MAX,
    SPELL_BYTES = 1 << 20,
    LOOK_AHEAD = 16
};

/* The table is at most three quarters full. */
static size_t slots_for(size_t nodes) {
    return nodes + nodes / 3 + 1;
}

bool store_init(NodeTable *store, size_t state_size, size_t bytes) {
    size_t node_size = sizeof(Node) + (state_size + 3) / 4 * 4;
    size_t capacity = bytes / (3 * node_size + 4 * sizeof *store->slots) * 3;
    *store = (NodeTable){.state_size = state_size,
                         .node_size = node_size,
                         .capacity = capacity < MAX_NODES ? (uint32_t)capacity : MAX_NODES};
    size_t first = FIRST_BYTES / node_size;
    store->reserved = first < store->capacity ? (uint32_t)first : store->capacity;
    store->nodes = pages_alloc(store->reserved * node_size);
    return store->nodes != NULL;
}

/* A small search is spared the cost of a huge page. Any other reserves its whole allowance, or as
 * much as the system will promise, and pays for pages only as it touches them. */
static void reserve_all(NodeTable *store) {
    for (; store->capacity > store->reserved; store->capacity /= 2) {
        unsigned char *nodes = pages_alloc(store->capacity * store->node_size);
        if (!nodes) continue;
        memcpy(nodes, store->nodes, store->count * store->node_size);
        pages_free(store->nodes, store->reserved * store->node_size);
        store->nodes = nodes;
        store->reserved = store->capacity;
        return;
    }
    store->capacity = store->reserved;
}

void store_release(NodeTable *store) {
    pages_free(store->nodes, store->reserved * store->node_size);
    pages_free(store->slots, store->slot_count * sizeof *store->slots);
}

void store_clear(NodeTable *store) {
    memset(store->slots, 0, store->slot_count * sizeof *store->slots);
    store->count = store->indexed = 0;
}

bool store_cede(NodeTable *store, size_t bytes, uint32_t more) {
    size_t nodes = bytes / store->node_size + 1;
    if (nodes + more > store->capacity - store->count) return false;
    store->capacity -= (uint32_t)nodes;
    return true;
}

uint64_t store_hash(const NodeTable *store, const void *state) {
    uint64_t hash = state_hash(state, store->state_size);
    __builtin_prefetch(&store->slots[hash_place(hash, store->slot_count)]);
    return hash;
}

static Node *slot_node(const NodeTable *store, uint32_t slot) {
    return store_node(store, (slot & store->id_mask) - 1);
}

static uint32_t tag_of(const NodeTable *store, uint64_t hash) {
    return (uint32_t)hash & ~store->id_mask;
}

/* The slot that holds the state, or else the empty one that should. */
static uint32_t *find_slot(const NodeTable *store, const void *state, uint64_t hash) {
    size_t at = hash_place(hash, store->slot_count);
    for (;; at = at + 1 == store->slot_count ? 0 : at + 1) {
        uint32_t slot = store->slots[at];
        if (!slot || (tag_of(store, slot) == tag_of(store, hash) &&
                      memcmp(slot_node(store, slot)->state, state, store->state_size) == 0))
            return &store->slots[at];
    }
}

/* The new table is filled from the nodes, so the old one can go first. */
static bool replace_table(NodeTable *store, size_t needed) {
    pages_free(store->slots, store->slot_count * sizeof *store->slots);
    size_t count = store->slot_count ? store->slot_count : FIRST_SLOTS;
    while (count < needed) count *= 2;
    size_t most = slots_for(store->capacity);
    store->slot_count = count < most ? count : most;
    store->slots = pages_alloc(store->slot_count * sizeof *store->slots);
    store->indexed = 0;
    while (store->id_mask < store->slot_count) store->id_mask = 2 * store->id_mask + 1;
    return store->slots != NULL;
}

static void index_some(NodeTable *store) {
    uint64_t hashes[LOOK_AHEAD];
    uint32_t left = store->count - store->indexed;
    uint32_t count = left < LOOK_AHEAD ? left : LOOK_AHEAD;
    for (uint32_t i = 0; i < count; i++)
        hashes[i] = store_hash(store, store_node(store, store->indexed + i)->state);
    for (uint32_t i = 0; i < count; i++) {
        const Node *node = store_node(store, store->indexed++);
        *find_slot(store, node->state, hashes[i]) = tag_of(store, hashes[i]) | store->indexed;
    }
}

Room store_reserve(NodeTable *store, uint32_t more) {
    if (more > store->capacity - store->count) return ROOM_FULL;
    if (more > store->reserved - store->count) reserve_all(store);
    if (more > store->reserved - store->count) return ROOM_FULL;
    size_t needed = slots_for(store->count + more);
    if (needed > store->slot_count && !replace_table(store, needed)) return ROOM_NO_MEMORY;
    for (size_t done = 0; store->indexed < store->count; done += LOOK_AHEAD * store->node_size) {
        if (done >= SPELL_BYTES) return ROOM_PENDING;
        index_some(store);
    }
    return ROOM_READY;
}

NodeId store_find(const NodeTable *store, const void *state, uint64_t hash) {
    uint32_t slot = *find_slot(store, state, hash);
    return slot ? (slot & store->id_mask) - 1 : NO_NODE;
}

NodeId store_add(NodeTable *store, const void *state, uint64_t hash, NodeId parent, int depth) {
    uint32_t *slot = find_slot(store, state, hash);
    if (*slot) {
        Node *known = slot_node(store, *slot);
        if ((int)known->depth <= depth) return NO_NODE;
        known->superseded = true;
    }
    NodeId id = store->count;
    Node *node = store_node(store, id);
    *node = (Node){parent, NO_NODE, (unsigned)depth & INT32_MAX, false};
    memcpy(node->state, state, store->state_size);
    store->indexed = ++store->count;
    *slot = tag_of(store, hash) | store->count;
    return id;
}
