/* Runs one function on several threads. */
#ifndef LOYD_OS_PARALLEL_H
#define LOYD_OS_PARALLEL_H

/* Worker 0 is the calling thread. */
typedef void Work(void *context, int worker);

/* Calls `work` once on each of up to `threads` threads, and returns when all are done. Fewer run if
 * the system refuses a thread, so workers must take their jobs from a shared supply. While the
 * calling thread waits for the others it calls `idle`, unless NULL, every few milliseconds. */
void parallel_run(int threads, Work *work, void (*idle)(void *context), void *context);

#endif
