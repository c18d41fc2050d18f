/* The nodes at which an iteration was cut off, each with the moves that it has yet to try. The next
 * iteration looks those children up again, so they need not fit its bound. */
#ifndef LOYD_TILE_IDA_FRONTIER_H
#define LOYD_TILE_IDA_FRONTIER_H

#include <stddef.h>

#include "tile/ida/packed_path.h"

typedef struct {
    size_t node_size, count, capacity;
    int least_depth; /* shallower nodes aren't kept; so the frontier is whole only while this is 0
                      */
    uint8_t *nodes;
    uint32_t *order; /* after frontier_sort: the nodes, deepest first */
} Frontier;

/* Empties the frontier, and lays it out in `bytes` of `memory`. */
void frontier_init(Frontier *frontier, void *memory, size_t bytes, size_t node_size);

static inline void *frontier_node(const Frontier *frontier, size_t index) {
    return frontier->nodes + index * frontier->node_size;
}

/* These two take a depth that no node exceeds. */
void frontier_sort(Frontier *frontier, int deepest);

/* Raises the least depth until at least half of the nodes are gone. */
void frontier_thin(Frontier *frontier, int deepest);

#endif
