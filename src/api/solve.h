/* Solving a call's boards, for the public calls that do. */
#ifndef LOYD_API_SOLVE_H
#define LOYD_API_SOLVE_H

#include "api/solver.h"
#include "run/batch.h"

/* Makes the answer for a job that its batch is through with, and may search further for it. */
typedef Result *Answerer(loyd_solver *solver, const Batch *batch, Job *job);

/* Starts the watch, for a call with `total` boards. The caller adds the taker. */
Batch solve_begin(loyd_solver *solver, const Options *options, Watch *watch, size_t total);

/* Answers the call's next boards; false if it was stopped. `answer` may be NULL. */
bool solve_entries(loyd_solver *solver, Batch *batch, const Entry *const *entries, size_t count,
                   Answerer *answer);

#endif
