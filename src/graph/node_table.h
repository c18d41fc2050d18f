/* The nodes of a search tree, numbered as they are added and found again by their states, in a
 * fixed number of bytes. A node takes 12 beside its state, or 20 if depths are real, and 5 to 11 in
 * the hash table. */
#ifndef LOYD_GRAPH_NODE_TABLE_H
#define LOYD_GRAPH_NODE_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "graph/cost.h"
#include "graph/state_hash.h"

typedef uint32_t NodeId;

#define NO_NODE UINT32_MAX

/* The `next` of a node that has left the open list. */
#define CLOSED (NO_NODE - 1)

typedef struct {
    NodeId parent;
    NodeId next;             /* for the search to use */
    unsigned depth : 31;     /* the cost of the path to it; a real one follows the state instead */
    unsigned superseded : 1; /* a later node has the same state */
    unsigned char state[];
} Node;

typedef struct {
    size_t state_size, node_size;
    bool real_depths;
    unsigned char *nodes;
    uint32_t count, reserved, capacity;
    uint32_t states, open; /* the nodes that are not superseded, and those of them not CLOSED */

    /* Open addressing. A slot is 0, or a node's id plus 1, under some bits of its hash that spare
     * most probes a look at the node. */
    uint32_t *slots;
    size_t slot_count;
    uint32_t id_mask;
    uint32_t indexed; /* nodes that are in the hash table */
} NodeTable;

/* False if out of memory. */
bool node_table_init(NodeTable *table, size_t state_size, bool real_depths, size_t bytes);
void node_table_release(NodeTable *table);

/* Forgets every node, and keeps the memory reserved for them. */
void node_table_clear(NodeTable *table);

/* Gives up that many of its bytes, if it would still have room for `more` nodes. */
bool node_table_shrink(NodeTable *table, size_t bytes, uint32_t more);

static inline Node *node_at(const NodeTable *table, NodeId id) {
    return (Node *)(void *)(table->nodes + id * table->node_size);
}

static inline Cost node_depth(const NodeTable *table, const Node *node) {
    Cost depth = node->depth;
    if (table->real_depths) memcpy(&depth, node->state + table->state_size, sizeof depth);
    return depth;
}

static inline void node_set_depth(const NodeTable *table, Node *node, Cost depth) {
    if (table->real_depths)
        memcpy(node->state + table->state_size, &depth, sizeof depth);
    else
        node->depth = (unsigned)depth & INT32_MAX;
}

typedef enum { RESERVE_DONE, RESERVE_PENDING, RESERVE_FULL, RESERVE_NO_MEMORY } Reservation;

/* Prepares for `more` nodes. A large table takes seconds to grow, so each call does a little of
 * that; until one says RESERVE_DONE, nothing may be added. Nodes may move. */
Reservation node_table_reserve(NodeTable *table, uint32_t more);

/* The slot where the search for that hash begins. */
static inline const uint32_t *node_table_home(const NodeTable *table, uint64_t hash) {
    return &table->slots[hash_place(hash, table->slot_count)];
}

/* Also starts fetching the slot that the state is likely to have. */
static inline uint64_t node_table_hash(const NodeTable *table, const void *state) {
    uint64_t hash = state_hash(state, table->state_size);
    __builtin_prefetch(node_table_home(table, hash));
    return hash;
}

/* The latest node with that state, or NO_NODE. */
NodeId node_table_find(const NodeTable *table, const void *state, uint64_t hash);

/* Adds a node, unless its state is there: then NO_NODE. With `reopen`, it supersedes a deeper one.
 */
NodeId node_table_add(NodeTable *table, const void *state, uint64_t hash, NodeId parent, Cost depth,
                      bool reopen);

#endif
