#include "run/batch.h"

#include <math.h>
#include <stdatomic.h>

#include "os/clock.h"
#include "run/job_run.h"
#include "run/threads.h"

/* While it waits for a job that a back end has. */
static const double POLL_SECONDS = 100e-6;

/* Tables that the user didn't name are paid for with the time of the jobs that wait for them.
 * Without the lowest level there is no answer at all, so that has no deadline. */
static void upgrade(Queue *queue, Job *job) {
    TablePolicy *policy = job->policy;
    Monitor *monitor = queue->batch->monitor;
    TimeBudget budget = queue_time_budget(queue, job);
    int level = atomic_exchange(&policy->due, 0);
    double start = clock_now();
    if (level > 0) {
        backends_limit_levels(&queue->backends, job->domain, policy, level);
        if (isinf(policy->prices[level])) return;
    }
    if (!policy->named && level > 0) monitor->deadline = start + budget.seconds;
    Error error;
    resources_upgrade(queue->batch->resources, policy, level, monitor, &error);
    monitor->deadline = INFINITY;
    if (!policy->loaded && level == 0 && !monitor->interrupted) job_fail(job, &error);
    if (policy->named || level == 0) return;
    if (job_is_never_alone(job)) {
        job->schedule.used += clock_now() - start;
        return;
    }
    double share = budget.threads / (double)policy->waiting;
    double seconds = (clock_now() - start) * (share < 1 ? share : 1);
    for (; job < queue->jobs + queue->count; job++)
        if (job->policy == policy) job->schedule.used += seconds;
}

/* The head's policy comes last, so that no other takes its tables away before it has been used. */
static void upgrade_all_due(Queue *queue) {
    Job *head = &queue->jobs[queue->head];
    head->begun = true;
    for (Job *job = head; job < queue->jobs + queue->count; job++) {
        TablePolicy *policy = job->done ? NULL : job->policy;
        if (policy && (policy->due || (!policy->loaded && !policy->named))) upgrade(queue, job);
    }
    if (!head->done && !head->policy->loaded) upgrade(queue, head);
    queue->held_up = queue->count;
}

static void await_backends(Queue *queue) {
    while (backends_finishing(&queue->backends) ||
           (queue->head < queue->count && queue->jobs[queue->head].dispatched &&
            !queue->batch->monitor->interrupted)) {
        clock_sleep(POLL_SECONDS);
        queue_poll(queue, NULL, NULL);
        queue_free_taken(queue);
    }
}

/* One pass. The head is taken first, so it always gets somewhere. */
static void advance(Queue *queue) {
    Job *head = &queue->jobs[queue->head];
    queue_free_taken(queue);
    queue_count_threads(queue);
    queue->threads = resources_threads(queue->batch->resources);
    if ((size_t)queue->threads > queue->count - queue->head)
        queue->threads = (int)(queue->count - queue->head);
    if (!head->policy->loaded || head->policy->due || queue->held_up < queue->count)
        upgrade_all_due(queue);
    if (head->done) return;
    queue->next = queue->head;
    if (job_is_never_alone(head) && backends_take_over(&queue->backends, queue)) {
        await_backends(queue);
    } else if (!head->dispatched && job_needs_all(head)) {
        queue->next = queue->count;
        job_run_together(queue, head);
    } else {
        backends_take_jobs(&queue->backends, queue);
        await_backends(queue);
    }
}

bool batch_run(Batch *batch, Job *jobs, size_t count) {
    Threads threads = threads_of(batch->resources);
    Queue queue = {batch, batch->backends, jobs, .count = count};
    backends_add(&queue.backends, &threads.backend);
    for (queue_answer_done(&queue); queue.head < count && !batch->monitor->interrupted;
         queue_answer_done(&queue))
        advance(&queue);
    backends_take_jobs(&queue.backends, NULL);
    queue_save(&queue);
    queue_answer_begun(&queue);
    return !batch->monitor->interrupted;
}

bool keep_result(void *context, Result *result) {
    *(Result **)context = result;
    return true;
}
