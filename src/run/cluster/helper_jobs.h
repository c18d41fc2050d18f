/* Solves the jobs that a leader has sent, as a batch that gives up on the hard ones. */
#ifndef LOYD_RUN_CLUSTER_HELPER_JOBS_H
#define LOYD_RUN_CLUSTER_HELPER_JOBS_H

#include "run/cluster/message.h"

/* False if the answer could not be sent. */
bool serve_jobs(const Link *link, Monitor *monitor, Resources *resources, const Domain *domain,
                Message *message);

#endif
