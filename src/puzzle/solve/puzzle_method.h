/* A job's search on one thread, by whichever method was asked for. */
#ifndef LOYD_PUZZLE_SOLVE_PUZZLE_METHOD_H
#define LOYD_PUZZLE_SOLVE_PUZZLE_METHOD_H

#include "puzzle/solve/puzzle_job.h"

/* The resources' own, for the tables that the strategy reads. NULL if out of memory. */
TablePolicy *puzzle_method_policy(Resources *resources, const PuzzleInstance *instance,
                                  const PuzzleStrategy *strategy);

SearchStatus puzzle_method_search(Job *job, Workspace *workspace);

#endif
