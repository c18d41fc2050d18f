#include "run/task_pool.h"

#include <stdlib.h>

#include "os/clock.h"
#include "os/parallel.h"

/* While it waits for tasks that helpers have taken. */
static const double POLL_SECONDS = 50e-6;

typedef struct {
    TaskPool *pool;
    int worker;
    Search search;
    uint64_t counted; /* of its nodes, in the task pool's */
} Worker;

bool task_pool_init(TaskPool *pool, TaskOps ops, const TaskSet *task_set, size_t first) {
    *pool = (TaskPool){.ops = ops,
                       .task_set = task_set,
                       .tasks = calloc(task_set->tasks + 1, sizeof(Task)),
                       .settled = first,
                       .next = first,
                       .finished = first};
    return pool->tasks != NULL;
}

void task_pool_release(TaskPool *pool) {
    for (size_t i = 0; pool->tasks && i < pool->task_set->tasks; i++)
        moves_free(&pool->tasks[i].report.moves);
    free(pool->tasks);
}

static void settle(TaskPool *pool) {
    while (pool->tasks[pool->settled].done &&
           pool->tasks[pool->settled].report.status == SEARCH_EXHAUSTED)
        pool->settled++;
}

static void poll_progress(void *context) {
    TaskPool *pool = context;
    settle(pool);
    if (!pool->over && !pool->proceed(pool->context, pool)) pool->over = true;
}

static bool proceed(void *context) {
    Worker *self = context;
    self->pool->nodes += self->search.nodes - self->counted;
    self->counted = self->search.nodes;
    if (self->worker == 0) poll_progress(self->pool);
    return !self->pool->over;
}

bool task_pool_take(TaskPool *pool, size_t *task) {
    return !pool->over && (*task = pool->next++) < pool->task_set->tasks;
}

void task_pool_finish(TaskPool *pool, size_t task, Report report) {
    pool->tasks[task].report = report;
    pool->tasks[task].done = true;
    pool->finished++;
    if (pool->task_set->kind == TASK_SET_ITERATION && report.status != SEARCH_EXHAUSTED)
        pool->over = true;
}

static void work(void *context, int worker) {
    TaskPool *pool = context;
    const TaskOps *ops = &pool->ops;
    for (size_t task = 0; task_pool_take(pool, &task);) {
        Worker self = {pool, worker, {.proceed = proceed, .context = &self}, 0};
        task_pool_finish(pool, task,
                         ops->perform(ops->subject, pool->task_set, task, worker, &self.search));
        proceed(&self);
    }
}

static SearchStatus status_of(const TaskPool *pool) {
    SearchStatus status =
        pool->settled == pool->task_set->tasks ? SEARCH_EXHAUSTED : SEARCH_STOPPED;
    for (size_t i = pool->settled; i < pool->task_set->tasks; i++) {
        const Task *task = &pool->tasks[i];
        if (task->done && task->report.status == SEARCH_FOUND) return SEARCH_FOUND;
        if (task->done && task->report.status == SEARCH_NO_MEMORY) status = SEARCH_NO_MEMORY;
    }
    return status;
}

SearchStatus task_pool_run(TaskPool *pool) {
    size_t left = pool->task_set->tasks - pool->settled;
    int threads = pool->ops.threads;
    parallel_run(left < (size_t)threads ? (int)left : threads, work, poll_progress, pool);
    for (; !pool->over && pool->finished < pool->task_set->tasks; poll_progress(pool))
        clock_sleep(POLL_SECONDS);
    settle(pool);
    return status_of(pool);
}
