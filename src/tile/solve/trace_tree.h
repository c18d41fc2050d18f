/* The nodes and steps of an observed search. */
#ifndef LOYD_TILE_SOLVE_TRACE_TREE_H
#define LOYD_TILE_SOLVE_TRACE_TREE_H

#include "tile/ida/observer.h"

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

#endif
