/* A position of a puzzle, as a problem for the general searches.
 *
 * A node has a child for each legal move, in the move set's order, but for those that lead to its
 * parent's position. Every move has an inverse, so the same steps lead backward. */
#ifndef LOYD_PUZZLE_CLASSROOM_PUZZLE_PROBLEM_H
#define LOYD_PUZZLE_CLASSROOM_PUZZLE_PROBLEM_H

#include "graph/strategy.h"
#include "puzzle/classroom/misplaced.h"
#include "puzzle/ida/ida.h"

/* With neither, every estimate is 0. With either, only the goal's is. */
typedef struct {
    const Misplaced *misplaced;
    const Pruning *pruning;
} PuzzleEstimator;

/* As move_search. It also ends as SEARCH_EXHAUSTED if the tables show that no moves solve it. */
SearchStatus puzzle_problem_search(const Puzzle *puzzle, const Colour *position,
                                   PuzzleEstimator estimator, const Strategy *strategy,
                                   Search *search);

#endif
