/* Observes a search, and writes its steps into a result. */
#ifndef LOYD_TILE_SOLVE_TRACE_H
#define LOYD_TILE_SOLVE_TRACE_H

#include "graph/search.h"
#include "tile/ida/observer.h"
#include "tile/solve/method.h"

/* A node's id is its index. */
typedef struct {
    int parent; /* -1 for a root */
    int depth;  /* in steps, whatever they cost */
    Direction arrival;
    NodeStatus fate;
    bool backward;            /* its root is the goal */
    int children[DIRECTIONS]; /* once it is expanded */
} TraceNode;

typedef struct {
    int node;
    Expansion expansion;
} TraceStep;

/* It must not move. */
typedef struct {
    Observer observer;
    TraceNode *nodes;
    TraceStep *steps;
    int node_count, step_count;
    int roots[2]; /* of the latest tree, and of the one that is backward */
    int meeting;  /* the last node where the two met; 0 if they have not */
} Trace;

/* With room for that many steps. False if out of memory; it must be released either way. */
bool trace_init(Trace *trace, int steps);
void trace_release(Trace *trace);

/* Adds "steps", and for a search that `found` a solution, "solution_nodes". */
void trace_write(const Trace *trace, const Instance *instance, const Strategy *strategy,
                 const Search *search, bool found, Result *result);

#endif
