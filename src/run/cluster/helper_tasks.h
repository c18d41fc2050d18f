/* Does a helper's share of a task set. The calling thread fills an inbox with tasks and sends back
 * their reports, between slices of its own searching; all threads take from the inbox. */
#ifndef LOYD_RUN_CLUSTER_HELPER_TASKS_H
#define LOYD_RUN_CLUSTER_HELPER_TASKS_H

#include "run/cluster/message.h"

typedef struct {
    const Link *link;
    Monitor *monitor;
    Resources *resources;
    const Domain *domain;
    const void *prover; /* which has joined the task set */
    TaskSet task_set;
    uint64_t serial;
} Share;

/* Goes on until the leader says that it is over. False if a report could not be sent. */
bool serve_tasks(const Share *share);

#endif
