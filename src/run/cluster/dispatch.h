/* Sends whole jobs to a helper, which solves the easy ones and gives back the hard. */
#ifndef LOYD_RUN_CLUSTER_DISPATCH_H
#define LOYD_RUN_CLUSTER_DISPATCH_H

#include "run/cluster/message.h"
#include "run/queue.h"

/* {0} is none. */
typedef struct {
    uint64_t serial;
    size_t first, end; /* its jobs are among these of the queue */
} Dispatch;

/* Whether a helper could be sent jobs from `next` on. */
bool dispatch_is_due(const Queue *queue, size_t next);

/* Takes the queue's next jobs for a helper with so many threads, if any are to be had. */
Dispatch dispatch_send(Queue *queue, const Link *link, int rank, int threads, uint64_t serial);

/* Takes them back, with what the helper's answer says of them. */
void dispatch_collect(Queue *queue, Dispatch dispatch, WireIn *in, DeviceName *name);

#endif
