#include "run/task_pool.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "os/clock.h"

/* While it waits for tasks that back ends have taken. */
static const double POLL_SECONDS = 50e-6;

bool task_pool_init(TaskPool *pool, size_t first) {
    pool->available = pool->numbers ? 0 : pool->task_set.tasks;
    pool->settled = first;
    pool->next = first;
    pool->finished = first;
    pool->tasks = calloc(pool->task_set.tasks + 1, sizeof(Task));
    return pool->tasks != NULL;
}

void task_pool_release(TaskPool *pool) {
    for (size_t i = 0; i < pool->task_set.tasks; i++) moves_free(&pool->tasks[i].report.moves);
    free(pool->tasks);
}

static void settle(TaskPool *pool) {
    while (pool->tasks[pool->settled].done &&
           pool->tasks[pool->settled].report.status == SEARCH_EXHAUSTED)
        pool->settled++;
}

void task_pool_poll(TaskPool *pool) {
    settle(pool);
    if (!pool->over && !pool->proceed(pool->context)) pool->over = true;
}

size_t task_pool_take(TaskPool *pool, size_t most, size_t *first) {
    size_t tasks = pool->task_set.tasks;
    if (pool->over) return 0;
    for (*first = 0; pool->returned && *first < tasks; ++*first) {
        if (!atomic_exchange(&pool->tasks[*first].returned, false)) continue;
        pool->returned--;
        return 1;
    }
    size_t count = 0;
    for (*first = pool->next; *first < pool->available; count = 0) {
        count = pool->available - *first;
        if (count > most) count = most;
        if (atomic_compare_exchange_weak(&pool->next, first, *first + count)) break;
    }
    return count;
}

bool task_pool_await(const TaskPool *pool) {
    if (!pool->numbers || pool->over) return false;
    clock_sleep(POLL_SECONDS);
    return true;
}

void task_pool_finish(TaskPool *pool, size_t task, Report report) {
    pool->tasks[task].report = report;
    pool->tasks[task].done = true;
    pool->finished++;
    if (pool->task_set.iteration && !pool->numbers && report.status != SEARCH_EXHAUSTED)
        pool->over = true;
}

void task_pool_return(TaskPool *pool, size_t task) {
    pool->returned++;
    pool->tasks[task].returned = true;
}

static SearchStatus status_of(const TaskPool *pool) {
    SearchStatus status = pool->settled == pool->task_set.tasks ? SEARCH_EXHAUSTED : SEARCH_STOPPED;
    for (size_t i = pool->settled; i < pool->task_set.tasks; i++) {
        const Task *task = &pool->tasks[i];
        if (task->done && task->report.status == SEARCH_FOUND) return SEARCH_FOUND;
        if (task->done && task->report.status == SEARCH_NO_MEMORY) status = SEARCH_NO_MEMORY;
    }
    return status;
}

SearchStatus task_pool_run(TaskPool *pool, const Backends *backends) {
    backends_take_tasks(backends, pool);
    for (; !pool->over && pool->finished < pool->task_set.tasks; task_pool_poll(pool)) {
        if (pool->returned)
            backends_take_tasks(backends, pool);
        else
            clock_sleep(POLL_SECONDS);
    }
    backends_take_tasks(backends, NULL);
    settle(pool);
    return status_of(pool);
}
