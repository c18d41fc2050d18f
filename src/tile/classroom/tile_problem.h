/* A sliding-tile puzzle as a Problem.
 *
 * A state is each cell's home, in as few bits as the shape needs. A table gives only the change
 * from one position to the next, so an estimate that reads tables keeps its parts there too. */
#ifndef LOYD_TILE_CLASSROOM_TILE_PROBLEM_H
#define LOYD_TILE_CLASSROOM_TILE_PROBLEM_H

#include "graph/problem.h"
#include "tile/heuristic/estimator.h"

/* It serves one thread, and must not move. */
typedef struct {
    Problem problem;
    const Estimator *estimator;
    int home;
    unsigned cell_bits;
    size_t board_bytes, part_bytes; /* of all the cells, and of each part */
    Position *position;             /* of the state last read */
    unsigned char *start, *goal;
} TileProblem;

/* False if out of memory; it must be released either way. */
bool tile_problem_init(TileProblem *tiles, const Estimator *estimator, const Position *start);
void tile_problem_release(TileProblem *tiles);

/* The move between two neighbouring states. */
Direction tile_problem_move(TileProblem *tiles, const void *from, const void *to);

#endif
