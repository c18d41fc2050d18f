/* A device's share of a batch. In each round it takes all of its jobs through one iteration
 * together. A job that it leaves unfinished keeps its bound, and is taken again in the queue's next
 * pass. */
#ifndef LOYD_RUN_DEVICES_JOBS_H
#define LOYD_RUN_DEVICES_JOBS_H

#include "run/devices/worker.h"

/* Whether a device that is worth so many threads may take the job, if it has the tables. */
bool device_may_take(const Job *job, const Queue *queue, double threads);

/* Takes the worker's next range of the queue; false if there is none. */
bool device_take_jobs(DeviceWorker *worker, size_t in_hand);

/* For its thread, once it has a range. */
void device_work_on_jobs(void *context);

#endif
