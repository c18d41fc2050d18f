/* A pass over the classes of corners, on all threads. */
#ifndef LOYD_CUBE_IDA_CLASS_PASS_H
#define LOYD_CUBE_IDA_CLASS_PASS_H

#include <stdint.h>

#include "os/monitor.h"

typedef struct {
    int threads;
    Monitor *monitor;
    double from, to; /* the monitor's fraction, before and after */
} ClassPass;

/* `worker` is below the number of threads. */
typedef void ClassVisit(void *context, uint32_t class, int worker);

/* False if it was stopped. */
bool class_pass_run(ClassPass pass, ClassVisit *visit, void *context);

#endif
