/* Writes, for each step of a trace, the nodes that wait after it and how many are generated. */
#ifndef LOYD_TILE_SOLVE_WAITING_H
#define LOYD_TILE_SOLVE_WAITING_H

#include "tile/solve/method.h"
#include "tile/solve/trace_tree.h"

typedef struct {
    const Trace *trace;
    const Method *method;
    uint64_t generated, final_generated;

    /* The trace's ids. With an open list, by the numbers of an OpenHead, in each tree. Depth first,
     * the first is a stack of the children that are shown but yet to be generated. */
    int *nodes[2];
    int counts[2];
} Waiting;

/* `generated` is the search's count at its end. False if out of memory; it must be released either
 * way. */
bool waiting_init(Waiting *waiting, const Trace *trace, const Strategy *strategy,
                  uint64_t generated);
void waiting_release(Waiting *waiting);

/* The steps must come in order. */
void waiting_write(Waiting *waiting, const TraceStep *step, Result *record);

#endif
