/* The nodes at which an iteration was cut off, each with the moves that it has yet to try. */
#ifndef LOYD_SEARCH_IDA_FRONTIER_H
#define LOYD_SEARCH_IDA_FRONTIER_H

#include <stddef.h>

#include "search/ida/packed_path.h"

typedef struct {
    size_t node_size, count, capacity;
    int floor; /* shallower nodes aren't kept; so the fringe is whole only while this is 0 */
    uint8_t *nodes;
    uint32_t *order; /* after fringe_sort: the nodes, deepest first */
} Fringe;

/* Empties the fringe, and lays it out in `bytes` of `memory`. */
void fringe_init(Fringe *fringe, void *memory, size_t bytes, size_t node_size);

static inline void *fringe_node(const Fringe *fringe, size_t index) {
    return fringe->nodes + index * fringe->node_size;
}

/* These two take a depth that no node exceeds. */
void fringe_sort(Fringe *fringe, int deepest);

/* Raises the floor until at least half of the nodes are gone. */
void fringe_thin(Fringe *fringe, int deepest);

#endif
