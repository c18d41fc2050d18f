/* Rubik's cube as a domain. */
#ifndef LOYD_CUBE_SOLVE_CUBE_DOMAIN_H
#define LOYD_CUBE_SOLVE_CUBE_DOMAIN_H

#include "cube/solve/cube_instance.h"
#include "run/job.h"

extern const Domain cube_domain;

/* What stands in a checkpoint for the options, none of which changes a cube's search. */
enum { CUBE_MARK = 0 };

/* The time limit, unless the user gives one or asks for a proof. */
enum { CUBE_SECONDS = 1 };

/* Takes over the instance's entry. `resources` is NULL if out of memory. */
void cube_job_open(Job *job, Resources *resources, const Limits *limits, CubeInstance instance);

#endif
