/* The jobs of a batch as its threads see them. */
#ifndef LOYD_RUN_QUEUE_H
#define LOYD_RUN_QUEUE_H

#include "run/batch.h"

typedef struct {
    Batch *batch;
    Job *jobs;
    size_t count;
    size_t head;  /* the first job not yet answered */
    size_t spent; /* the jobs before this one have had their solutions freed */
    int threads;  /* in this pass */
    int helping;  /* the helpers' threads */
    bool refused; /* the taker wants no more */
    atomic_size_t next;

    /* The first job that waits for a new engine, or for all threads; `count` if none does. */
    atomic_size_t held_up;
} Queue;

/* These four are for the calling thread. */
void queue_answer_done(Queue *queue);
void queue_answer_begun(Queue *queue);

/* Saves the checkpoint, if any, when no thread is at work. */
void queue_save(Queue *queue);

/* Hands over answers, polls the cluster and the checkpoint, and reports progress. `job` is the
 * thread's own, and `proof` that job's; either may be NULL. */
void queue_poll(Queue *queue, const Job *job, const Proof *proof);

/* Stops new jobs from being taken, and those after `job` from going on. */
void queue_hold_up(Queue *queue, const Job *job);

/* The threads that can work on the batch, helpers' included. */
static inline int queue_threads(const Queue *queue) {
    return queue->batch->resources->tables.budget.threads + queue->helping;
}

/* For its search and tables. */
double queue_seconds_left(const Queue *queue, const Job *job);

/* What the job's table policy may spend. Boards that wait together share the time that tables take.
 */
TimeBudget queue_time_budget(const Queue *queue, const Job *job);

#endif
