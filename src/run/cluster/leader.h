/* A leader's side of a cluster. Helpers are more threads on the same work that its own threads
 * take from: the jobs of a queue, and the tasks of a task set. Nothing waits for a helper but the
 * work that it has been given. Only the thread that called the solver uses a cluster. */
#ifndef LOYD_RUN_CLUSTER_LEADER_H
#define LOYD_RUN_CLUSTER_LEADER_H

#include "run/cluster/message.h"
#include "run/queue.h"
#include "run/task_pool.h"

typedef struct {
    int threads;       /* 0 until it has said */
    uint64_t dispatch; /* the serial number of the boards that it has, or 0 */
    size_t first, end; /* they are the dispatched ones among these jobs of the queue */
} Helper;

typedef struct Cluster {
    Link link;
    bool greeted;
    uint64_t serial;   /* the last one used */
    uint64_t task_set; /* that of the task pool */
    TaskPool *pool;    /* NULL between task sets */
    Queue *queue;      /* NULL between batches */
    int helper_count;
    Helper helpers[]; /* by rank, so the first is unused */
} Cluster;

/* NULL if out of memory. Released with free(). */
Cluster *cluster_new(Link link, int helpers);

/* Tells the helpers the options, unless they know them, and waits for their answers. */
void cluster_greet(Cluster *cluster, const Options *options, Watch *watch);

/* The helpers' threads, in all. These four accept NULL, as a cluster of none. */
int cluster_threads(const Cluster *cluster);

/* Deals with the messages that are waiting, and sends boards to helpers that have none. */
void cluster_poll(Cluster *cluster);

/* Lets helpers in on the task pool's task set; NULL ends that. */
void cluster_share_task_set(Cluster *cluster, TaskPool *pool);

/* Likewise for the queue's boards. Those still out at the end are forgotten. */
void cluster_share_queue(Cluster *cluster, Queue *queue);

/* For leader.c, from dispatch_boards.c: */
void dispatch_boards(Cluster *cluster, int rank);
void dispatch_collect(Cluster *cluster, Message *message);

#endif
