/* The back end of a cluster, as its leader sees it: helpers are more threads on the same work. */
#ifndef LOYD_RUN_CLUSTER_CLUSTER_H
#define LOYD_RUN_CLUSTER_CLUSTER_H

#include "run/backend.h"
#include "run/cluster/message.h"

typedef struct Cluster Cluster;

/* NULL if out of memory. Released with free(). */
Cluster *cluster_new(Link link, int helpers);

int cluster_helpers(const Cluster *cluster);

/* Tells the helpers the options, unless they know them, and waits for their answers. One that can't
 * be sent to is tried again during long task sets, so both arguments are borrowed for the whole
 * call. */
Backend *cluster_greet(Cluster *cluster, const ResourceOptions *options, Monitor *monitor);

/* For when those options have changed. */
void cluster_forget_greeting(Cluster *cluster);

#endif
