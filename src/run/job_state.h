/* What is known of a board or a cube, apart from its job: in a checkpoint, or on its way between
 * processes. */
#ifndef LOYD_RUN_JOB_STATE_H
#define LOYD_RUN_JOB_STATE_H

#include "run/job.h"
#include "tile/solve/serialize.h"

/* {0} is nothing. */
typedef struct {
    int lower_bound;
    uint64_t nodes;
    double seconds;
    bool found;  /* `moves` are a solution, even if there are none */
    Moves moves; /* the best */
    bool hard;
    int level;
    Progress progress;
} JobState;

/* Of a job that no other thread is at. Its moves are borrowed. */
JobState job_state_of(const Job *job);

/* Gives a job the state, with a copy of its moves, and finishes it if that is a proof. False if
 * out of memory. */
bool job_state_give(const JobState *state, Job *job);

/* What is read owns its moves, even if reading fails. */
void put_job_state(WireOut *out, const JobState *state);
JobState get_job_state(WireIn *in, Puzzle puzzle);

#endif
