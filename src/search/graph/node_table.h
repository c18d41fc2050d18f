/* The nodes of a search tree, numbered as they are added and found again by their states, in a
 * fixed number of bytes. A node takes 12 beside its state, and 5 to 11 in the hash table. */
#ifndef LOYD_SEARCH_GRAPH_NODE_TABLE_H
#define LOYD_SEARCH_GRAPH_NODE_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint32_t NodeId;

#define NO_NODE UINT32_MAX

typedef struct {
    NodeId parent;
    NodeId next;             /* for the search to use */
    unsigned depth : 31;     /* the cost of the path to it */
    unsigned superseded : 1; /* a later node has the same state */
    unsigned char state[];
} Node;

typedef struct {
    size_t state_size, node_size;
    unsigned char *nodes;
    uint32_t count, reserved, capacity;

    /* Open addressing. A slot is 0, or a node's id plus 1, under some bits of its hash that spare
     * most probes a look at the node. */
    uint32_t *slots;
    size_t slot_count;
    uint32_t id_mask;
    uint32_t indexed; /* nodes that the table knows of */
} NodeTable;

/* False if out of memory. */
bool store_init(NodeTable *store, size_t state_size, size_t bytes);
void store_release(NodeTable *store);

/* Forgets every node, and keeps the room that was made for them. */
void store_clear(NodeTable *store);

/* Gives up that many of its bytes, if it would still have room for `more` nodes. */
bool store_cede(NodeTable *store, size_t bytes, uint32_t more);

static inline Node *store_node(const NodeTable *store, NodeId id) {
    return (Node *)(void *)(store->nodes + id * store->node_size);
}

typedef enum { ROOM_READY, ROOM_PENDING, ROOM_FULL, ROOM_NO_MEMORY } Room;

/* Prepares for `more` nodes. A large table takes seconds to grow, so each call does a little of
 * that; until one says ROOM_READY, nothing may be added. Nodes may move. */
Room store_reserve(NodeTable *store, uint32_t more);

/* Also starts fetching the slot that the state is likely to have. */
uint64_t store_hash(const NodeTable *store, const void *state);

/* The latest node with that state, or NO_NODE. */
NodeId store_find(const NodeTable *store, const void *state, uint64_t hash);

/* Adds a node, unless its state is there at no greater depth: then NO_NODE. */
NodeId store_add(NodeTable *store, const void *state, uint64_t hash, NodeId parent, int depth);

#endif
