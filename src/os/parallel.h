/* Runs one function on several threads. */
#ifndef LOYD_OS_PARALLEL_H
#define LOYD_OS_PARALLEL_H

#include "os/monitor.h"

/* Worker 0 is the calling thread. */
typedef void Work(void *context, int worker);

/* Calls `work` once on each of up to `threads` threads, and returns when all are done. Fewer run if
 * the system refuses a thread, so workers must take their jobs from a shared supply. While the
 * calling thread waits for the others it calls `idle`, unless NULL, every few milliseconds. */
void parallel_run(int threads, Work *work, void (*idle)(void *context), void *context);

/* The same, polling the monitor while it waits. */
void parallel_run_monitored(int threads, Work *work, Monitor *monitor, void *context);

#endif
