/* One stretch of work on a job: until it is done, or must wait. A search that needs larger tables,
 * a turn or all threads leaves a flag that says so, and ends as SEARCH_STOPPED; the batch then
 * supplies that, and runs the job again.
 */
#ifndef LOYD_RUN_JOB_RUN_H
#define LOYD_RUN_JOB_RUN_H

#include "run/queue.h"

/* Whether the job waits for job_run_together. */
bool job_needs_all(const Job *job);

/* Makes it wait for that, if it may and a search of it has taken the time of that many nodes on one
 * thread. `last_nodes` were those of its last iteration. */
bool job_turns_hard(Queue *queue, Job *job, double nodes, uint64_t last_nodes);

/* On one thread, beside other jobs. */
void job_run_alone(Queue *queue, Job *job, int worker);

/* On all threads: a turn at improving if one is due, or else the proof. */
void job_run_together(Queue *queue, Job *job);

#endif
