/* A method of the table, run on a puzzle whose solutions are Moves. */
#ifndef LOYD_GRAPH_MOVE_SEARCH_H
#define LOYD_GRAPH_MOVE_SEARCH_H

#include "graph/method.h"
#include "graph/search.h"

typedef struct MoveProblem {
    Problem problem; /* with whole costs */
    int parity;      /* of every solution's length; read only if the search has `one_parity` */

    /* The first move that leads from one state to the other. It gets the problem's context. */
    unsigned (*move)(void *context, const void *from, const void *to);

    /* Shows up to `most_steps` nodes to the search's observer; may be NULL. False if out of memory.
     */
    bool (*show)(const struct MoveProblem *self, Search *search, const Branching *branching);
    uint64_t most_steps;

    /* Vets a solution before anything is made of it; may be NULL. */
    bool (*accept)(const struct MoveProblem *self, const Search *search, const Path *path);
} MoveProblem;

/* Adds the path's moves. False if out of memory. */
bool path_moves(const MoveProblem *puzzle, const Path *path, Moves *moves);

/* With SEARCH_FOUND the solution is the search's `moves`, and is a shortest one if it meets the
 * bound. A search that is stopped leaves any solution as its `best`, if that has none. */
SearchStatus move_search(const MoveProblem *puzzle, const Strategy *strategy, Search *search);

#endif
