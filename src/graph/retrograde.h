/* Retrograde analysis of any Problem: Dijkstra's algorithm, backward from the goals, leaves a hash
 * table of every state that can reach one. */
#ifndef LOYD_GRAPH_RETROGRADE_H
#define LOYD_GRAPH_RETROGRADE_H

#include "graph/controls.h"

/* Open addressing. A slot has the distance plus 1, or 0 if it is empty, and then the state; so a
 * look-up usually costs one cache miss. */
typedef struct {
    unsigned char *slots;
    size_t state_size, slot_size, slot_count;
    size_t entries;
    int largest;
} DistanceTable;

/* `backward` lists a state's predecessors, and needs nothing but its size and `expand`. The table
 * is made only if this ends as SEARCH_EXHAUSTED. Costs are whole, and a distance from INT_MAX up is
 * rounded down. */
SearchStatus retrograde_analysis(const Problem *backward, const Controls *controls,
                                 const void *goals, size_t goal_count, DistanceTable *distances);

/* INT_MAX for a state that is not there. */
int distance_table_get(const DistanceTable *distances, const void *state);

static inline size_t distance_table_bytes(const DistanceTable *distances) {
    return distances->slot_count * distances->slot_size;
}

void distance_table_free(DistanceTable *distances);

#endif
