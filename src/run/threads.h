/* The back end of this process's own threads. The calling thread is one of them, so taking work
 * returns only when there is no more to take. */
#ifndef LOYD_RUN_THREADS_H
#define LOYD_RUN_THREADS_H

#include "run/backend.h"

typedef struct {
    Backend backend;
    Resources *resources;
    struct TaskPool *pool;
} Threads;

Threads threads_of(Resources *resources);

#endif
