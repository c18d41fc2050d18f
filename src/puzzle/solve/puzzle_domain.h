/* Puzzles from a definition, as a domain. */
#ifndef LOYD_PUZZLE_SOLVE_PUZZLE_DOMAIN_H
#define LOYD_PUZZLE_SOLVE_PUZZLE_DOMAIN_H

#include "puzzle/classroom/puzzle_strategy.h"
#include "puzzle/solve/puzzle_instance.h"
#include "run/job.h"

extern const Domain puzzle_domain;

/* What stands in a checkpoint for the domain. An instance's own hash covers its moves and goal. */
enum { PUZZLE_MARK = 1 };

/* The position must not be known to be unsolvable. If the search finds that it is, so does the
 * answer say. `resources` is NULL if out of memory. */
void puzzle_job_open(Job *job, Resources *resources, const PuzzleStrategy *strategy,
                     const Limits *limits, const PuzzleInstance *instance);

#endif
