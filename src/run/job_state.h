/* What is known of an instance, apart from its job: in a checkpoint, or on its way between
 * processes. */
#ifndef LOYD_RUN_JOB_STATE_H
#define LOYD_RUN_JOB_STATE_H

#include "run/job.h"

/* {0} is nothing. */
typedef struct {
    int lower_bound;
    uint64_t nodes;
    double seconds;
    bool found; /* `best` is a solution, even if it is empty */
    Moves best;
    bool hard; /* it has progress */
    ProofState proof_state;
} JobState;

/* Of a job that no other thread is at. Its moves are borrowed. */
JobState job_state_of(const Job *job);

/* Gives a job the state, with a copy of its moves, and finishes it if that is a proof. False if out
 * of memory. */
bool job_state_give(const JobState *state, Job *job);

/* What is read owns its moves, even if reading fails. */
void put_job_state(WireOut *out, const JobState *state);
JobState get_job_state(WireIn *in);

void put_moves(WireOut *out, const Moves *moves);
Moves get_moves(WireIn *in);

/* Whether moves that were read can be the domain's. */
bool moves_suit(const Moves *moves, const Domain *domain);

#endif
