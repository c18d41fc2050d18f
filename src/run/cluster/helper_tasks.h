/* Does a helper's share of a task set, as a task pool that grows as the leader sends tasks. */
#ifndef LOYD_RUN_CLUSTER_HELPER_TASKS_H
#define LOYD_RUN_CLUSTER_HELPER_TASKS_H

#include "run/cluster/helping.h"
#include "run/task_pool.h"

/* `pool` has its task set, domain, prover and cost a node. This goes on until the leader says that
 * it is over. False if a report could not be sent. */
bool serve_tasks(const Helping *helping, TaskPool *pool, uint64_t serial);

#endif
