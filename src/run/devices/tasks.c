/* A range of fewer nodes than this leaves the device idle for much of its time. */
#include "run/devices/tasks.h"

#include <stdlib.h>

static const double LEAST_RANGE_SECONDS = 0.03;

enum { MOST_RANGE_TASKS = 1 << 14 };

typedef struct {
    DeviceWorker *worker;
    DeviceProblem problem;
    uint64_t counted; /* of its nodes, in the pool's */
} Range;

/* A range takes the device about as long as a task takes a thread. The last takes all that is left,
 * so that the device doesn't wait for a thread that has only just begun. */
bool device_take_tasks(DeviceWorker *worker) {
    const Supply *supply = &worker->supply;
    TaskPool *pool = supply->pool;
    double threads = worker_threads(worker);
    double task_seconds =
        pool->task_set.nodes * supply->seconds_a_node / (double)pool->task_set.tasks;
    double tasks = task_seconds > 0 && task_seconds < LEAST_RANGE_SECONDS
                       ? threads * LEAST_RANGE_SECONDS / task_seconds
                       : threads;
    if (!pool->numbers && (double)(pool->available - pool->next) < 2 * threads) tasks *= 2;
    worker->count = task_pool_take(
        pool, tasks < MOST_RANGE_TASKS ? (size_t)tasks + 1 : MOST_RANGE_TASKS, &worker->first);
    return worker->count > 0;
}

void device_return_tasks(DeviceWorker *worker) {
    for (; worker->count; worker->count--) task_pool_return(worker->supply.pool, worker->first++);
}

static bool proceed(void *context) {
    Range *range = context;
    TaskPool *pool = range->worker->supply.pool;
    uint64_t nodes = device_problem_nodes(&range->problem);
    pool->nodes += nodes - range->counted;
    range->counted = nodes;
    return !pool->over && !range->worker->stop;
}

static bool search_range(Range *range) {
    DeviceWorker *worker = range->worker;
    const Supply *supply = &worker->supply;
    Subtree *subtrees = calloc(worker->count * MAX_TASK_SUBTREES, subtree_bytes(&supply->program));
    if (!subtrees) return worker_accepts(worker, SEARCH_NO_MEMORY);
    size_t count = 0;
    for (size_t task = worker->first; task < worker->first + worker->count; task++)
        count += supply->domain->device->task_subtrees(
            supply->pool->prover, task_pool_number(supply->pool, task), &supply->program,
            subtree_at(subtrees, &supply->program, count));
    bool done = worker_search(
        worker, &(DeviceWork){&range->problem, 1, subtrees, count, proceed, range, .live = true});
    free(subtrees);
    if (worker->failed) return false;
    supply->pool->device = worker->facts.name;
    proceed(range);
    return done;
}

/* The first task's report stands for the whole range. A solution ends the iteration. */
static bool do_range(DeviceWorker *worker) {
    const Supply *supply = &worker->supply;
    Range range = {worker, {.bound = (uint32_t)supply->bound}, 0};
    if (!search_range(&range)) return false;
    Report report = {SEARCH_EXHAUSTED, .nodes = range.counted};
    if (range.problem.found) {
        report.status = supply->domain->device->task_solution(supply->pool->prover, &range.problem,
                                                              &worker->workspace, &report.moves);
        if (!worker_accepts(worker, report.status)) {
            moves_free(&report.moves);
            return false;
        }
        worker->count = 1;
    }
    for (; worker->count; worker->count--, report = (Report){.status = SEARCH_EXHAUSTED})
        task_pool_finish(supply->pool, worker->first++, report);
    return !range.problem.found;
}

void device_work_on_tasks(void *context) {
    DeviceWorker *worker = context;
    bool going = worker_load(worker);
    while (going && do_range(worker))
        while (going && !device_take_tasks(worker))
            going = !worker->stop && task_pool_await(worker->supply.pool);
    device_return_tasks(worker);
}
