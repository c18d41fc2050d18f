/* A device's share of an iteration. It searches a range of tasks at a time as one problem, and
 * returns the range to the pool if it fails. */
#ifndef LOYD_RUN_DEVICES_TASKS_H
#define LOYD_RUN_DEVICES_TASKS_H

#include "run/devices/worker.h"

/* Takes the worker's next range; false if there is none. */
bool device_take_tasks(DeviceWorker *worker);

/* Returns that range to the pool. */
void device_return_tasks(DeviceWorker *worker);

/* For its thread, once it has a range. */
void device_work_on_tasks(void *context);

#endif
