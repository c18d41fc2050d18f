#include "graph/node_table.h"

#include <string.h>

#include "os/memory.h"

enum {
    FIRST_BYTES = 1 << 18,
    FIRST_SLOTS = 1024,
    MAX_NODES = INT32_MAX,
    REHASH_BYTES_A_CALL = 1 << 20,
    LOOK_AHEAD = 32
};

/* The hash table is at most three quarters full. */
static size_t slots_for(size_t nodes) {
    return nodes + nodes / 3 + 1;
}

bool node_table_init(NodeTable *table, size_t state_size, bool real_depths, size_t bytes) {
    size_t node_size = sizeof(Node) + (state_size + 3) / 4 * 4 + (real_depths ? sizeof(Cost) : 0);
    size_t capacity = bytes / (3 * node_size + 4 * sizeof *table->slots) * 3;
    *table = (NodeTable){.state_size = state_size,
                         .node_size = node_size,
                         .real_depths = real_depths,
                         .capacity = capacity < MAX_NODES ? (uint32_t)capacity : MAX_NODES};
    size_t first = FIRST_BYTES / node_size;
    table->reserved = first < table->capacity ? (uint32_t)first : table->capacity;
    table->nodes = pages_alloc(table->reserved * node_size);
    return table->nodes != NULL;
}

/* A small search is spared the cost of a huge page. Any other reserves its whole allowance, or as
 * much as the system will promise, and pays for pages only as it touches them. */
static void reserve_all(NodeTable *table) {
    for (; table->capacity > table->reserved; table->capacity /= 2) {
        unsigned char *nodes = pages_alloc(table->capacity * table->node_size);
        if (!nodes) continue;
        memcpy(nodes, table->nodes, table->count * table->node_size);
        pages_free(table->nodes, table->reserved * table->node_size);
        table->nodes = nodes;
        table->reserved = table->capacity;
        return;
    }
    table->capacity = table->reserved;
}

void node_table_release(NodeTable *table) {
    pages_free(table->nodes, table->reserved * table->node_size);
    pages_free(table->slots, table->slot_count * sizeof *table->slots);
}

void node_table_clear(NodeTable *table) {
    memset(table->slots, 0, table->slot_count * sizeof *table->slots);
    table->count = table->indexed = table->states = table->open = 0;
}

bool node_table_shrink(NodeTable *table, size_t bytes, uint32_t more) {
    size_t nodes = bytes / table->node_size + 1;
    if (nodes + more > table->capacity - table->count) return false;
    table->capacity -= (uint32_t)nodes;
    return true;
}

static Node *slot_node(const NodeTable *table, uint32_t slot) {
    return node_at(table, (slot & table->id_mask) - 1);
}

static uint32_t tag_of(const NodeTable *table, uint64_t hash) {
    return (uint32_t)hash & ~table->id_mask;
}

static size_t next_place(const NodeTable *table, size_t at) {
    return at + 1 == table->slot_count ? 0 : at + 1;
}

/* The slot that holds the state, or else the empty one that should. */
static inline uint32_t *find_slot(const NodeTable *table, const void *state, uint64_t hash) {
    size_t at = hash_place(hash, table->slot_count);
    for (;; at = next_place(table, at)) {
        uint32_t slot = table->slots[at];
        if (!slot || (tag_of(table, slot) == tag_of(table, hash) &&
                      states_equal(slot_node(table, slot)->state, state, table->state_size)))
            return &table->slots[at];
    }
}

/* The new hash table is filled from the nodes, so the old one can go first. */
static bool replace_slots(NodeTable *table, size_t needed) {
    pages_free(table->slots, table->slot_count * sizeof *table->slots);
    size_t count = table->slot_count ? table->slot_count : FIRST_SLOTS;
    while (count < needed) count *= 2;
    size_t most = slots_for(table->capacity);
    table->slot_count = count < most ? count : most;
    table->slots = pages_alloc(table->slot_count * sizeof *table->slots);
    table->indexed = 0;
    while (table->id_mask < table->slot_count) table->id_mask = 2 * table->id_mask + 1;
    return table->slots != NULL;
}

/* No two nodes that are not superseded have one state, so none need be compared. */
static void index_some(NodeTable *table) {
    uint64_t hashes[LOOK_AHEAD];
    size_t first = table->indexed, end = first + REHASH_BYTES_A_CALL / table->node_size + 1;
    if (end > table->count) end = table->count;
    const NodeTable copy = *table;
    for (size_t ahead = first; ahead < end + LOOK_AHEAD; ahead++) {
        uint64_t *hash = &hashes[ahead % LOOK_AHEAD];
        NodeId id = (NodeId)(ahead - LOOK_AHEAD);
        if (ahead >= first + LOOK_AHEAD && !node_at(&copy, id)->superseded) {
            size_t at = hash_place(*hash, copy.slot_count);
            while (copy.slots[at]) at = next_place(&copy, at);
            copy.slots[at] = tag_of(&copy, *hash) | (id + 1);
        }
        if (ahead < end) *hash = node_table_hash(&copy, node_at(&copy, (NodeId)ahead)->state);
    }
    table->indexed = (uint32_t)end;
}

Reservation node_table_reserve(NodeTable *table, uint32_t more) {
    if (more > table->capacity - table->count) return RESERVE_FULL;
    if (more > table->reserved - table->count) reserve_all(table);
    if (more > table->reserved - table->count) return RESERVE_FULL;
    size_t needed = slots_for(table->count + more);
    if (needed > table->slot_count && !replace_slots(table, needed)) return RESERVE_NO_MEMORY;
    if (table->indexed < table->count) index_some(table);
    return table->indexed < table->count ? RESERVE_PENDING : RESERVE_DONE;
}

NodeId node_table_find(const NodeTable *table, const void *state, uint64_t hash) {
    uint32_t slot = *find_slot(table, state, hash);
    return slot ? (slot & table->id_mask) - 1 : NO_NODE;
}

NodeId node_table_add(NodeTable *table, const void *state, uint64_t hash, NodeId parent, Cost depth,
                      bool reopen) {
    uint32_t *slot = find_slot(table, state, hash);
    Node *known = *slot ? slot_node(table, *slot) : NULL;
    if (known && (!reopen || node_depth(table, known) <= depth)) return NO_NODE;
    if (known) known->superseded = true;
    table->states += !known;
    table->open += !known || known->next == CLOSED;

    NodeId id = table->count;
    Node *node = node_at(table, id);
    *node = (Node){.parent = parent, .next = NO_NODE};
    node_set_depth(table, node, depth);
    state_copy(node->state, state, table->state_size);
    table->indexed = ++table->count;
    *slot = tag_of(table, hash) | table->count;
    return id;
}
