/* Solves the jobs that a leader has sent, as a batch that gives up on the hard ones. */
#ifndef LOYD_RUN_CLUSTER_HELPER_JOBS_H
#define LOYD_RUN_CLUSTER_HELPER_JOBS_H

#include "run/cluster/helping.h"

/* False if the answer could not be sent. */
bool serve_jobs(const Helping *helping, const Domain *domain, Message *message);

#endif
