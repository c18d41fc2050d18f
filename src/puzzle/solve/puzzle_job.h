/* What a puzzle's job holds. */
#ifndef LOYD_PUZZLE_SOLVE_PUZZLE_JOB_H
#define LOYD_PUZZLE_SOLVE_PUZZLE_JOB_H

#include <stdatomic.h>

#include "puzzle/classroom/puzzle_strategy.h"
#include "puzzle/solve/puzzle_instance.h"
#include "puzzle/solve/puzzle_policy.h"
#include "run/job.h"

/* The solutions of one length that all threads have found. */
typedef struct {
    uint8_t *moves; /* of each in turn */
    size_t most;
    atomic_size_t found; /* over `most` once there was no room */
} SolutionList;

typedef struct {
    PuzzleInstance instance; /* from another process, it has only its `puzzle` and `position` */
    Colour *received;        /* and this is that position */
    SolutionList *list;      /* unless NULL, the search puts its solutions there and goes on */
    PuzzleStrategy strategy;
} PuzzleJob;

static inline PuzzleJob *puzzle_job(const Job *job) {
    return job->instance;
}

/* Makes the answer that no moves solve it. Returns what its search is to end as. */
SearchStatus puzzle_job_refuse(Job *job, const char *explanation);

#endif
