/* What a helper works with. */
#ifndef LOYD_RUN_CLUSTER_HELPING_H
#define LOYD_RUN_CLUSTER_HELPING_H

#include "run/backend.h"
#include "run/cluster/message.h"

typedef struct {
    const Link *link;
    Monitor *monitor;
    Resources *resources;
    Backends backends; /* beside the threads */
} Helping;

#endif
