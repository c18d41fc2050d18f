/* The work that a search has done, as docs/methods.md defines it. */
#ifndef LOYD_GRAPH_COUNTS_H
#define LOYD_GRAPH_COUNTS_H

#include <stdint.h>

#include "graph/cost.h"
#include "text/result.h"

typedef struct {
    Cost bound;
    uint64_t expanded, nodes; /* before it began */
} IterationStart;

/* {0} is none. */
typedef struct {
    uint64_t nodes;    /* children generated */
    uint64_t expanded; /* nodes whose children were generated */
    uint64_t peak_nodes, peak_open, peak_closed;
    IterationStart *iterations;
    size_t iteration_count;
} Counts;

/* Leaves none. */
void counts_release(Counts *counts);

/* False if out of memory. */
bool counts_begin_iteration(Counts *counts, Cost bound);

/* Notes what the search holds now. `held` includes nodes that are neither open nor closed. */
static inline void counts_hold(Counts *counts, uint64_t open, uint64_t closed, uint64_t held) {
    if (open > counts->peak_open) counts->peak_open = open;
    if (closed > counts->peak_closed) counts->peak_closed = closed;
    if (held > counts->peak_nodes) counts->peak_nodes = held;
}

/* Adds all but the "nodes", which every search reports. */
void counts_report(const Counts *counts, Result *result);

#endif
