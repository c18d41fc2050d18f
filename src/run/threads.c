#include "run/threads.h"

#include "os/parallel.h"
#include "run/job_run.h"

/* A shorter task set doesn't repay starting threads. */
static const double LEAST_SECONDS = 100e-6;

static double count_threads(const Backend *backend, const Domain *domain, bool iterations) {
    (void)domain, (void)iterations;
    return resources_threads(((const Threads *)backend)->resources);
}

/* ---- Jobs ---- */

static void poll_queue(void *queue) {
    queue_poll(queue, NULL, NULL);
    queue_free_taken(queue);
}

static void work_on_jobs(void *context, int worker) {
    Queue *queue = context;
    while (queue->held_up == queue->count && !queue->batch->monitor->interrupted) {
        size_t next = queue->next++;
        if (next >= queue->count) break;
        Job *job = &queue->jobs[next];
        if (job->dispatched || job->done) continue;
        if (queue->batch->deadline > 0 && queue_seconds_left(queue, job) <= 0)
            job_finish(job, SEARCH_STOPPED);
        else if (job->policy->loaded && !job_needs_all(job))
            job_run_alone(queue, job, worker);
        else
            queue_hold_up(queue, job);
        if (worker == 0) poll_queue(queue);
    }
}

static void take_jobs(Backend *backend, Queue *queue) {
    (void)backend;
    if (queue) parallel_run(queue->threads, work_on_jobs, poll_queue, queue);
}

/* ---- Tasks ---- */

typedef struct {
    TaskPool *pool;
    int worker;
    Search search;
    uint64_t counted; /* of its nodes, in the pool's */
} Worker;

static bool proceed(void *context) {
    Worker *self = context;
    self->pool->nodes += self->search.nodes - self->counted;
    self->counted = self->search.nodes;
    if (self->worker == 0) task_pool_poll(self->pool);
    return !self->pool->over;
}

static void poll_pool(void *context) {
    task_pool_poll(((Threads *)context)->pool);
}

static void work_on_tasks(void *context, int worker) {
    const Threads *threads = context;
    TaskPool *pool = threads->pool;
    Workspace *workspace = &threads->resources->workspaces[worker];
    for (;;) {
        Worker self = {pool, worker, {.proceed = proceed, .context = &self}, 0};
        size_t task = 0;
        if (task_pool_take(pool, 1, &task))
            task_pool_finish(pool, task,
                             pool->domain->proof.perform(pool->prover, task_pool_number(pool, task),
                                                         workspace, &self.search));
        else if (!task_pool_await(pool))
            return;
        proceed(&self);
    }
}

static void take_tasks(Backend *backend, TaskPool *pool) {
    Threads *threads = (Threads *)backend;
    threads->pool = pool;
    if (!pool) return;
    size_t left = pool->task_set.tasks - pool->finished;
    size_t count =
        pool->seconds < LEAST_SECONDS ? 1 : (size_t)resources_threads(threads->resources);
    parallel_run((int)(left < count ? left : count), work_on_tasks, poll_pool, threads);
}

Threads threads_of(Resources *resources) {
    return (Threads){{count_threads, take_jobs, .take_tasks = take_tasks}, resources, NULL};
}
