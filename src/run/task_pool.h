/* Gets a task set's tasks done, handing them out in order to whichever thread is free. */
#ifndef LOYD_RUN_TASK_POOL_H
#define LOYD_RUN_TASK_POOL_H

#include <stdatomic.h>

#include "run/task_set.h"

typedef struct {
    Report report; /* once `done` */
    atomic_bool done;
} Task;

typedef struct TaskPool {
    TaskOps ops;
    const TaskSet *task_set;
    Task *tasks;

    /* Runs on the calling thread every few thousand nodes; returning false stops the task set. */
    bool (*proceed)(void *context, const struct TaskPool *pool);
    void *context;

    size_t settled; /* every task before this one was searched to its end */
    atomic_size_t next, finished;
    atomic_uint_fast64_t nodes;
    atomic_bool over; /* stopped, or an iteration has found a solution */
} TaskPool;

/* For a task set that is ready, from task `first` on. False if out of memory. */
bool task_pool_init(TaskPool *pool, TaskOps ops, const TaskSet *task_set, size_t first);
void task_pool_release(TaskPool *pool);

/* The next task, if there is one and the task set isn't over. It must be finished. */
bool task_pool_take(TaskPool *pool, size_t *task);
void task_pool_finish(TaskPool *pool, size_t task, Report report);

/* SEARCH_FOUND if any task found a solution; else SEARCH_EXHAUSTED if all were done. */
SearchStatus task_pool_run(TaskPool *pool);

#endif
