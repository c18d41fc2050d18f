/* The general searches, run on a sliding-tile puzzle under any goal. */
#ifndef LOYD_TILE_CLASSROOM_BOARD_SEARCH_H
#define LOYD_TILE_CLASSROOM_BOARD_SEARCH_H

#include "graph/problem.h"
#include "tile/ida/observer.h"

/* A Problem whose steps are the blank's, in the order of Direction and without the move back. */
typedef struct {
    Problem problem;
    int parity; /* of every solution's length; read only if the search has `one_parity` */

    /* The move between two neighbouring states. It gets the problem's context. */
    Direction (*move)(void *context, const void *from, const void *to);
} BoardProblem;

typedef SearchStatus BoardSearch(const BoardProblem *board, Search *search);

/* A*, that is, least-cost branch and bound. The solution is a cheapest one. */
SearchStatus board_astar(const BoardProblem *board, Search *search);

/* IDA*, likewise. If it is observed it doesn't prune duplicates. */
SearchStatus board_ida(const BoardProblem *board, Search *search);

#endif
