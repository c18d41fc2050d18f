/* Gets a task set done, handing its tasks out in order to whichever back end is free. */
#ifndef LOYD_RUN_TASK_POOL_H
#define LOYD_RUN_TASK_POOL_H

#include <stdatomic.h>

#include "run/backend.h"

typedef struct {
    Report report; /* once `done` */
    atomic_bool done;
    atomic_bool returned; /* it waits to be taken again */
} Task;

typedef struct TaskPool {
    TaskSet task_set;
    const Domain *domain;
    const void *prover;
    double seconds_a_node; /* on a thread */
    double seconds;        /* that all back ends are expected to take; infinite if unknown */

    /* Runs on the calling thread every few thousand nodes; returning false stops the task set. */
    bool (*proceed)(void *context);
    void *context;

    /* In a helper's pool, the tasks are those that the leader has sent so far, and this has their
     * numbers in the task set. Only the leader ends it. NULL in any other. */
    size_t *numbers;

    Task *tasks;
    size_t settled; /* every task before this one was searched to its end */
    atomic_size_t available, next, finished, returned;
    _Atomic(const char *) device; /* the name of one that has done any */
    atomic_uint_fast64_t nodes;
    atomic_bool over; /* stopped, or an iteration has found a solution */
} TaskPool;

/* Makes a pool that has its first fields ready to start from task `first`. False if out of memory.
 */
bool task_pool_init(TaskPool *pool, size_t first);
void task_pool_release(TaskPool *pool);

/* SEARCH_FOUND if any task found a solution; else SEARCH_EXHAUSTED if all were done. */
SearchStatus task_pool_run(TaskPool *pool, const Backends *backends);

/* ---- For back ends; any thread may call all but the last ---- */

/* Takes a range of at most `most` tasks, and returns how many. Each is to be finished or returned,
 * unless the task set is over first. */
size_t task_pool_take(TaskPool *pool, size_t most, size_t *first);
void task_pool_finish(TaskPool *pool, size_t task, Report report);
void task_pool_return(TaskPool *pool, size_t task);

/* When there was none to take: waits a moment and returns true, if more may yet come. */
bool task_pool_await(const TaskPool *pool);

static inline size_t task_pool_number(const TaskPool *pool, size_t task) {
    return pool->numbers ? pool->numbers[task] : task;
}

void task_pool_poll(TaskPool *pool);

#endif
