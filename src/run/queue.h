/* The jobs of a batch as its back ends see them, and the handing over of their answers in order. */
#ifndef LOYD_RUN_QUEUE_H
#define LOYD_RUN_QUEUE_H

#include <stdatomic.h>

#include "run/checkpoint.h"
#include "run/proof.h"

/* Takes over a result; returns false if it wants no more. */
typedef bool Taker(void *context, Result *result);

/* What the jobs of one call share. */
typedef struct {
    Resources *resources;
    Monitor *monitor;
    Taker *take; /* NULL if the caller reads the jobs afterward */
    void *context;
    size_t total, answered; /* over all the jobs of the call, for reporting progress */
    Backends backends;      /* beside the threads */
    Checkpoint *checkpoint; /* may be NULL */
    bool from_leader; /* it came from a leader, which takes back the jobs that turn out hard */
    double deadline;  /* by clock_now; unless 0, it replaces the jobs' own limits */
    const char *task; /* unless NULL, what the jobs are only steps of; progress names this */
} Batch;

typedef struct Queue {
    Batch *batch;
    Backends backends; /* all of them */
    Job *jobs;
    size_t count;
    size_t head;            /* the first job not yet answered */
    size_t freed;           /* the jobs before this one have had their solutions freed */
    int threads;            /* of this process, in this pass */
    atomic_int all_threads; /* what all back ends are worth */
    bool refused;           /* the taker wants no more */
    atomic_size_t next;     /* the first job not yet taken in this pass */

    /* The first job that waits for new tables, or for all threads; `count` if none does. */
    atomic_size_t held_up;
} Queue;

/* These six are for the calling thread. */
void queue_count_threads(Queue *queue);
void queue_answer_done(Queue *queue);
void queue_answer_begun(Queue *queue);

/* Saves the checkpoint, if any, when no thread is at work. */
void queue_save(Queue *queue);

/* Hands over answers, polls the back ends and the checkpoint, and reports progress. `job` is the
 * thread's own, and `proof` that job's; either may be NULL. */
void queue_poll(Queue *queue, const Job *job, const Proof *proof);

/* Frees the solutions that have been taken, so that they don't pile up while there is more to
 * solve. */
void queue_free_taken(Queue *queue);

/* Stops new jobs from being taken, and those after `job` from going on. */
void queue_hold_up(Queue *queue, const Job *job);

/* Whether the job's search must stop: for new tables, for an earlier job, or for an interruption. A
 * counted one would have to start afresh, and so stops only for the last. */
static inline bool queue_stops(const Queue *queue, const Job *job) {
    bool in_the_way = job->policy->due || job > queue->jobs + queue->held_up;
    return (in_the_way && !job->search.counted) || queue->batch->monitor->interrupted;
}

/* Counts a job's nodes toward better tables, and holds the queue up if they are due. */
void queue_count_nodes(Queue *queue, const Job *job, uint64_t nodes);

/* For its search and tables. */
double queue_seconds_left(const Queue *queue, const Job *job);

/* What the job's policy may spend. Jobs that wait together share the time that tables take. */
TimeBudget queue_time_budget(const Queue *queue, const Job *job);

#endif
