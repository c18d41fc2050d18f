/* What a board's job holds. */
#ifndef LOYD_TILE_SOLVE_TILE_JOB_H
#define LOYD_TILE_SOLVE_TILE_JOB_H

#include "run/job.h"
#include "tile/large/portfolio.h"
#include "tile/solve/method.h"
#include "tile/solve/tile_policy.h"

typedef struct {
    Instance instance;
    const Method *method;
    BoardStrategy strategy;
    bool show;
    const char *heuristic; /* the user's, or NULL */
    bool own_metric;       /* it came with one that is not the option's */
    PortfolioStats stats;
    Entry *received; /* the instance's entry, if it is another process's and so the job's to free */
} TileJob;

static inline TileJob *tile_job(const Job *job) {
    return job->instance;
}

static inline TilePolicy *tile_job_policy(const Job *job) {
    return (TilePolicy *)job->policy;
}

/* The caller's to free; NULL if out of memory. */
static inline Position *tile_job_position(const Job *job) {
    return position_new(tile_job(job)->instance.board, tile_job(job)->instance.goal);
}

#endif
