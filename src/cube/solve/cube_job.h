/* What a cube's job holds. */
#ifndef LOYD_CUBE_SOLVE_CUBE_JOB_H
#define LOYD_CUBE_SOLVE_CUBE_JOB_H

#include "cube/solve/cube_instance.h"
#include "cube/solve/cube_policy.h"
#include "run/job.h"

typedef struct {
    CubeInstance instance;
    double node_ratio; /* an iteration's nodes, over those of a usual cube */
    double slice;      /* the most seconds that the two-phase search has had at once */
    int runs_bound;    /* the last at which it has looked for runs of half turns */
} CubeJob;

static inline CubeJob *cube_job(const Job *job) {
    return job->instance;
}

static inline const Cube *cube_job_cube(const Job *job) {
    return &cube_job(job)->instance.entry.cube;
}

static inline CubePolicy *cube_job_policy(const Job *job) {
    return (CubePolicy *)job->policy;
}

#endif
