/* A helper's side of a cluster. */
#ifndef LOYD_RUN_CLUSTER_HELPER_H
#define LOYD_RUN_CLUSTER_HELPER_H

#include "run/cluster/message.h"

/* Does what the leader asks, for any of the `domains`, which end with NULL, until the monitor says
 * to stop. Fails if the leader waits for an answer that can't be given. */
bool helper_serve(const Link *link, const Domain *const *domains, Monitor *monitor, Error *error);

#endif
