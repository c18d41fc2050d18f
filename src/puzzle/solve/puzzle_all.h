/* Every shortest solution of a position: its last iteration, run again to the end. */
#ifndef LOYD_PUZZLE_SOLVE_PUZZLE_ALL_H
#define LOYD_PUZZLE_SOLVE_PUZZLE_ALL_H

#include "run/job.h"

/* The answer for a job that its batch is through with. If it is proven, that has up to `most`
 * "solutions" too. */
Result *puzzle_answer_all(Job *job, Resources *resources, Monitor *monitor, size_t most);

#endif
