/* Adds to a board's answer its shortest solutions. */
#ifndef LOYD_TILE_PLAY_ALL_SOLUTIONS_H
#define LOYD_TILE_PLAY_ALL_SOLUTIONS_H

#include "run/batch.h"

/* What job_answer gives, with the sorted "solutions" and "complete", found in the time that the job
 * left over. If its solution is unproven, there are none to list. */
Result *all_solutions_answer(const Batch *batch, Job *job, size_t most);

#endif
