/* The driver of iterations. It proves one job with all back ends: branch and bound, with parallel
 * IDA* for the bound. A solution is shortest once every iteration below its length is complete. */
#ifndef LOYD_RUN_PROOF_H
#define LOYD_RUN_PROOF_H

#include "run/job.h"
#include "run/task_pool.h"

typedef struct Proof {
    Job *job;
    Resources *resources;
    const Backends *backends;
    Monitor *monitor;
    int threads;     /* what the back ends are worth in an iteration */
    int cpu_threads; /* and in any other task set */
    void *prover;    /* the domain's */

    /* Of the task set under way: */
    TaskPool *pool; /* NULL if there is none */
    double start;
    size_t first_task;
    uint64_t counted; /* of its nodes, in the job's */
    int next_bound;   /* the least that its tasks gave */
} Proof;

/* SEARCH_FOUND once the best moves meet the bound, or SEARCH_EXHAUSTED once that is past the
 * ceiling. The job is always fit to go on from, in this process or another. */
SearchStatus proof_run(Proof *proof);

/* Names the task set under way as the monitor's task, after `prefix`. */
void proof_describe(const Proof *proof, const char *prefix);

/* ---- For a domain's `prepare` ---- */

/* The time that all back ends take over that many nodes. */
double proof_seconds(const Proof *proof, double nodes);

/* Runs the task set that the prover is ready for, and keeps any better solution. `nodes`, unless
 * NULL, gets each task's count. */
SearchStatus proof_run_tasks(Proof *proof, TaskSet task_set, uint64_t *nodes);

/* Gives the domain's `improve` that long. PROOF_GOES_ON if it may. */
SearchStatus proof_improve(Proof *proof, double seconds);

#endif
