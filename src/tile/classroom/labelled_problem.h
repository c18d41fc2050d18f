/* A sliding-tile puzzle under rules, as a Problem and as a Walker. Its states are its space's, so
 * boards that differ only in tiles that are not told apart are the same. */
#ifndef LOYD_TILE_CLASSROOM_LABELLED_PROBLEM_H
#define LOYD_TILE_CLASSROOM_LABELLED_PROBLEM_H

#include "tile/classroom/board_search.h"
#include "tile/classroom/labelled_estimator.h"

/* A solvable board, under rules that have the estimator's space and count single steps. */
typedef struct {
    LabelledEstimator estimator;
    const Rules *rules;
    const Board *board;
} LabelledStart;

/* A bidirectional search starts from every state that meets the goal. With more than this many, it
 * ends as SEARCH_BAD_INPUT. */
enum { MOST_GOAL_STATES = 100000 };

SearchStatus labelled_problem_search(const BoardStrategy *strategy, LabelledStart start,
                                     Search *search);

SearchStatus labelled_greedy(const BoardStrategy *strategy, LabelledStart start, Search *search);

#endif
