#include "run/batch.h"

#include <math.h>

#include "os/clock.h"
#include "os/parallel.h"
#include "run/cluster/leader.h"
#include "run/job_run.h"

static const double POLL_SECONDS = 100e-6;

/* While there is more to solve, the solutions that have been taken don't pile up. A helper's are
 * yet to be sent back. */
static void free_taken(Queue *queue) {
    if (!queue->batch->take || queue->batch->dispatched || queue->head == queue->count) return;
    for (; queue->spent < queue->head; queue->spent++)
        moves_free(&queue->jobs[queue->spent].search.moves);
}

static void poll_while_idle(void *context) {
    queue_poll(context, NULL, NULL);
    free_taken(context);
}

static void work(void *context, int worker) {
    Queue *queue = context;
    while (queue->held_up == queue->count && !queue->batch->watch->interrupted) {
        size_t next = queue->next++;
        if (next >= queue->count) break;
        Job *job = &queue->jobs[next];
        if (job->dispatched_to || job->done) continue;
        if (queue->batch->deadline > 0 && queue_seconds_left(queue, job) <= 0)
            job_finish(job, SEARCH_STOPPED);
        else if (job->policy->engine && !job_needs_all(job))
            job_run_alone(queue, job, worker);
        else
            queue_hold_up(queue, job);
        if (worker == 0) poll_while_idle(queue);
    }
}

/* Tables that the user didn't name are paid for with the time of the boards that wait for them. */
static void upgrade(Queue *queue, Job *job) {
    TablePolicy *policy = job->policy;
    Watch *watch = queue->batch->watch;
    TimeBudget time_budget = queue_time_budget(queue, job);
    int level = atomic_exchange(&policy->due, 0);
    double start = clock_now();
    if (!policy->named) watch->deadline = start + time_budget.seconds;
    Error error;
    resources_upgrade(queue->batch->resources, policy, level, watch, &error);
    watch->deadline = INFINITY;
    if (!policy->engine && level == 0 && !watch->interrupted) job_fail(job, &error);
    if (policy->named || level == 0) return;
    double share = (clock_now() - start) * time_budget.threads / (double)policy->waiting;
    for (; job < queue->jobs + queue->count; job++)
        if (job->policy == policy) job->used += share;
}

/* The head's table policy comes last, so that no other takes its tables away before it has been
 * used. */
static void review(Queue *queue) {
    Job *head = &queue->jobs[queue->head];
    head->begun = true;
    for (Job *job = head; job < queue->jobs + queue->count; job++) {
        TablePolicy *policy = job->done ? NULL : job->policy;
        if (policy && (policy->due || (!policy->engine && !policy->named))) upgrade(queue, job);
    }
    if (!head->done && !head->policy->engine) upgrade(queue, head);
    queue->held_up = queue->count;
}

/* The head is taken first, so it always gets somewhere. */
static void advance(Queue *queue) {
    Job *head = &queue->jobs[queue->head];
    free_taken(queue);
    queue->threads = queue->batch->resources->tables.budget.threads;
    if ((size_t)queue->threads > queue->count - queue->head)
        queue->threads = (int)(queue->count - queue->head);
    if (!head->policy->engine || head->policy->due || queue->held_up < queue->count) review(queue);
    if (head->done) return;
    if (!head->dispatched_to && job_needs_all(head)) {
        queue->next = queue->count;
        job_run_together(queue, head);
        return;
    }
    queue->next = queue->head;
    parallel_run(queue->threads, work, poll_while_idle, queue);
    for (; queue->head < queue->count && queue->jobs[queue->head].dispatched_to &&
           !queue->batch->watch->interrupted;
         poll_while_idle(queue))
        clock_sleep(POLL_SECONDS);
}

bool keep_result(void *context, Result *result) {
    *(Result **)context = result;
    return true;
}

bool batch_run(Batch *batch, Job *jobs, size_t count) {
    Queue queue = {
        .batch = batch, .jobs = jobs, .count = count, .helping = cluster_threads(batch->cluster)};
    cluster_share_queue(batch->cluster, &queue);
    for (queue_answer_done(&queue); queue.head < count && !batch->watch->interrupted;
         queue_answer_done(&queue))
        advance(&queue);
    cluster_share_queue(batch->cluster, NULL);
    queue_save(&queue);
    queue_answer_begun(&queue);
    return !batch->watch->interrupted;
}
