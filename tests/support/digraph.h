/* Random directed graphs as problems, with their true distances by Bellman and Ford's method.
 * A state is one byte: its vertex. The start is vertex 0. */
#ifndef LOYD_TESTS_DIGRAPH_H
#define LOYD_TESTS_DIGRAPH_H

#include <stdint.h>

#include "loyd/search.h"

enum { VERTICES = 200, EDGES = 3, NO_AXIS = LOYD_UNREACHABLE };

typedef struct {
    uint8_t to[VERTICES][EDGES];
    int cost[VERTICES][EDGES];
    bool goal[VERTICES];
    int from_start[VERTICES], to_goal[VERTICES];
    int estimate[VERTICES];
    int expansions[VERTICES];
} Digraph;

/* Each even vertex and the next form a cycle of no cost. An estimate is any part of the truth, so
 * they are far from consistent. About one vertex in `rarity` is a goal. */
void digraph_make(Digraph *graph, uint64_t seed, int dearest, int rarity);

/* Finds the distances again, after a change. */
void digraph_measure(Digraph *graph);

/* With its estimate; NULL if out of memory. */
loyd_problem *digraph_problem(Digraph *graph);

loyd_neighbours digraph_predecessors;

/* Fails the test unless the path runs from the start to a goal at its "cost"; returns that goal. */
int digraph_replay(const Digraph *graph, const loyd_result *solution);

#endif
