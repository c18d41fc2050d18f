/* One public call that solves: it opens a job for each input, matches them with the checkpoint, and
 * runs them as batches. */
#ifndef LOYD_API_SOLVING_H
#define LOYD_API_SOLVING_H

#include "api/solver.h"
#include "run/batch.h"

typedef struct Solving Solving;

/* Makes the answer for a job that its batch is through with, and may search further for it. */
typedef Result *Answerer(Solving *solving, Job *job);

/* It must not move. */
struct Solving {
    loyd_solver *solver;
    const Options *options;
    Monitor monitor;
    Batch batch;

    void (*open)(const Solving *solving, const void *inputs, size_t index, Job *job);
    Answerer *answer; /* may be NULL */

    const Domain *saved; /* whose jobs are kept in a checkpoint; NULL for none */
};

/* Starts a call whose inputs are `total` pointers to boards, for this process alone and with no
 * checkpoint. */
void solving_begin(Solving *solving, loyd_solver *solver, const Options *options, size_t total,
                   Taker *take, void *context);

/* Lets it use the solver's cluster and checkpoint, if any. */
void solving_share(Solving *solving, const Domain *domain);

/* Answers the call's next inputs, an array of what `open` takes; false if it was stopped. */
bool solving_run(Solving *solving, const void *inputs, size_t count);

#endif
