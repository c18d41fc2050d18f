/* Gets a round's tasks done, handing them out in order to whichever thread is free. */
#ifndef LOYD_SOLVER_PROOF_TASK_POOL_H
#define LOYD_SOLVER_PROOF_TASK_POOL_H

#include <stdatomic.h>

#include "solver/proof/task_set.h"

typedef struct {
    Report report; /* once `done` */
    atomic_bool done;
} Task;

typedef struct Crew {
    Performer performer;
    const Round *round;
    Task *tasks;

    /* Runs on the calling thread every few thousand nodes; returning false stops the round. */
    bool (*proceed)(void *context, const struct Crew *crew);
    void *context;

    size_t settled; /* every task before this one was searched to its end */
    atomic_size_t next, finished;
    atomic_uint_fast64_t nodes;
    atomic_bool over; /* stopped, or a sweep has found a solution */
} Crew;

/* For a round that is ready, from task `first` on. False if out of memory. */
bool crew_init(Crew *crew, Performer performer, const Round *round, size_t first);
void crew_release(Crew *crew);

/* The next task, if there is one and the round isn't over. It must be finished. */
bool crew_take(Crew *crew, size_t *task);
void crew_finish(Crew *crew, size_t task, Report report);

/* SEARCH_FOUND if any task found a solution; else SEARCH_EXHAUSTED if all were done. */
Ending crew_run(Crew *crew);

#endif
