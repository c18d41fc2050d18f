/* A loop over a range of indices, shared among threads, that can be stopped. */
#ifndef LOYD_OS_PARALLEL_FOR_H
#define LOYD_OS_PARALLEL_FOR_H

#include "os/monitor.h"

typedef struct {
    size_t count, chunk; /* the indices, and how many of them a thread takes at once */
    int threads;
    Monitor *monitor;
    double from, to; /* the monitor's fraction before and after; if equal, it is left alone */
} Loop;

/* `worker` is below the number of threads. */
typedef void LoopBody(void *context, size_t first, size_t end, int worker);

/* False if it was stopped. */
bool parallel_for(Loop loop, LoopBody *body, void *context);

#endif
