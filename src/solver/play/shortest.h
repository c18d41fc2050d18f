/* Adds to a board's answer its shortest solutions, or their first moves. */
#ifndef LOYD_SOLVER_PLAY_SHORTEST_H
#define LOYD_SOLVER_PLAY_SHORTEST_H

#include "solver/solve/batch.h"

typedef struct {
    const char *field;
    bool first_moves;
    size_t most;
} Listing;

/* What job_answer gives, with the sorted list and "complete", made in the time that the job left
 * over. If its solution is unproven, there are no shortest ones to list, and only its first move.
 */
Result *shortest_answer(const Batch *batch, Job *job, const Listing *listing);

#endif
