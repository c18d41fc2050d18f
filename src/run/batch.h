/* Works through jobs on all threads, and hands over their answers in order.
 *
 * Threads take one job each at a time. When a table policy needs a new engine they stop taking
 * jobs, the engine is made with all of them, and the searches that had to stop for it start again.
 * A job that turns out hard waits until it is the first, and then gets all threads. */
#ifndef LOYD_RUN_BATCH_H
#define LOYD_RUN_BATCH_H

#include "run/job.h"

/* Takes over a result; returns false if it wants no more. */
typedef bool Taker(void *context, Result *result);

/* The taker for one board, whose context is the place for its result. */
bool keep_result(void *context, Result *result);

typedef struct {
    Resources *resources;
    const Options *options;
    Watch *watch;
    Taker *take; /* NULL if the caller reads the jobs afterward */
    void *context;
    size_t total, answered;        /* over all the jobs of the call, for reporting progress */
    struct Checkpoint *checkpoint; /* may be NULL */
    struct Cluster *cluster;       /* likewise */
    bool dispatched;               /* from a leader, which takes back the jobs that turn out hard */
    double deadline;               /* by clock_now; unless 0, it replaces the jobs' own limits */
    const char *task;              /* unless NULL, progress is reported as this */
} Batch;

/* False if it was interrupted, or the taker wanted no more. */
bool batch_run(Batch *batch, Job *jobs, size_t count);

#endif
