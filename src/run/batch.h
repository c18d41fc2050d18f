/* Works through jobs of one domain on all back ends.
 *
 * Threads take one job each at a time. When a policy needs new tables they stop taking jobs, get
 * the tables together, and start again the searches that had to stop for them. A job that turns out
 * hard waits until it is the first, and then gets all threads. So does every job that is never
 * alone, unless a back end takes such jobs over. */
#ifndef LOYD_RUN_BATCH_H
#define LOYD_RUN_BATCH_H

#include "run/queue.h"

/* False if it was interrupted, or the taker wanted no more. */
bool batch_run(Batch *batch, Job *jobs, size_t count);

/* The taker for one job, whose context is the place for its result. */
bool keep_result(void *context, Result *result);

#endif
