/* A turn at searching one job: until it is done, or must wait for a new engine or for all threads.
 */
#ifndef LOYD_RUN_JOB_RUN_H
#define LOYD_RUN_JOB_RUN_H

#include "run/queue.h"

/* Whether the job waits for job_run_together. */
bool job_needs_all(const Job *job);

/* On one thread, beside other jobs. */
void job_run_alone(Queue *queue, Job *job, int worker);

/* On all threads. */
void job_run_together(Queue *queue, Job *job);

#endif
