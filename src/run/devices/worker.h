/* One device, with the thread that drives it. While that thread is at work, no other touches the
 * worker but for its atomic fields. */
#ifndef LOYD_RUN_DEVICES_WORKER_H
#define LOYD_RUN_DEVICES_WORKER_H

#include <stdatomic.h>

#include "os/background.h"
#include "run/device_ops.h"
#include "run/queue.h"

/* What the devices are to work on: the jobs of a queue that have `policy`, or a pool's tasks. */
typedef struct {
    const Domain *domain;
    const void *engine; /* NULL if there is nothing for them */
    DeviceProgram program;
    Queue *queue;
    TablePolicy *policy;
    TaskPool *pool;
    int bound;
    double seconds_a_node; /* on a thread */
} Supply;

typedef struct {
    DeviceList *list;
    int number;
    DeviceFacts facts;
    uint64_t memory;    /* that it may use there */
    const char *tables; /* the cache's folder */

    Device *device;        /* NULL until it is opened */
    SubtreeSearch *search; /* NULL until a program is compiled */
    Supply supply;         /* whose program that is */
    size_t first, count;   /* the jobs or tasks that it was started with */
    size_t window;         /* the jobs that it may have under way */
    Workspace workspace;

    Background *thread; /* NULL when idle */
    atomic_bool stop;
    atomic_int speed;   /* in hundredths of a thread's; 0 until it has a kernel */
    atomic_bool failed; /* for good */
    Error error;
} DeviceWorker;

/* The rest is for its thread. This opens the device, and compiles the supply's program. */
void worker_compile(void *context);

/* Puts the supply's tables on the device, and if any is new checks that it counts as the CPU does.
 */
bool worker_load(DeviceWorker *worker);

/* As subtree_search_run does; and learns the device's speed. */
bool worker_search(DeviceWorker *worker, const DeviceWork *work);

/* Gives up the device, unless the status of making a solution's moves is SEARCH_FOUND. */
bool worker_accepts(DeviceWorker *worker, SearchStatus status);

/* The bytes that its tables may take: a guess, unless it is idle and has a kernel. */
uint64_t worker_table_bytes(const DeviceWorker *worker);

/* What it is worth in threads. */
static inline double worker_threads(const DeviceWorker *worker) {
    return worker->speed / 100.0;
}

#endif
