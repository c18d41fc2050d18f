#include "run/queue.h"

#include <math.h>
#include <stdio.h>

#include "os/clock.h"
#include "run/checkpoint.h"
#include "run/cluster/leader.h"
#include "run/progress_line.h"

/* Only once for each table policy. */
static void advise(const Batch *batch, const Job *job) {
    TablePolicy *policy = job->policy;
    if (!policy || !job->done || job->failed || job->query || job_is_proven(job) ||
        policy->advised || !table_policy_lacks_tables(policy))
        return;
    policy->advised = true;
    Shape shape = job->instance.goal->shape;
    bool any_goal = job->instance.goal->blank == shape_cells(shape) - 1;
    watch_note(batch->watch,
               "there was no time to build the tables that give better answers; to build them, run "
               "loyd table build --size %dx%d%s%s",
               shape.width, shape.height, job->instance.metric == METRIC_MTM ? " --metric mtm" : "",
               any_goal ? "" : " with this --goal");
}

static void answer_head(Queue *queue) {
    Batch *batch = queue->batch;
    advise(batch, &queue->jobs[queue->head]);
    if (batch->checkpoint) checkpoint_note(batch->checkpoint, &queue->jobs[queue->head]);
    batch->answered++;
    if (batch->take && batch->watch->total) batch->watch->done = batch->answered;
    Job *job = &queue->jobs[queue->head++];
    queue->refused = batch->take && !batch->take(batch->context, job_answer(job, batch->options));
    if (queue->refused) batch->watch->interrupted = true;
}

void queue_answer_done(Queue *queue) {
    while (!queue->refused && queue->head < queue->count && queue->jobs[queue->head].done)
        answer_head(queue);
}

void queue_answer_begun(Queue *queue) {
    size_t end = queue->count;
    while (end > queue->head && !queue->jobs[end - 1].begun) end--;
    while (!queue->refused && queue->head < end) {
        Job *job = &queue->jobs[queue->head];
        if (!job->done && job_has_fallback(job, queue->batch->options)) job_fall_back(job, 0);
        answer_head(queue);
    }
}

/* `own` is the only job not done that is safe to read, unless all threads are `idle`. */
static void save(Queue *queue, const Job *own, bool idle) {
    Checkpoint *checkpoint = queue->batch->checkpoint;
    for (const Job *job = queue->jobs + queue->head; job < queue->jobs + queue->count; job++) {
        if (idle || job == own || job->done)
            checkpoint_note(checkpoint, job);
        else
            checkpoint_note_running(checkpoint, job);
    }
    checkpoint_save(checkpoint, queue->batch->watch);
}

void queue_save(Queue *queue) {
    if (queue->batch->checkpoint) save(queue, NULL, true);
}

static void describe_proof(const Batch *batch, const Job *job, const Proof *proof) {
    char board[48] = "";
    if (batch->total > 1) snprintf(board, sizeof board, "board %zu: ", batch->answered + 1);
    watch_iteration(batch->watch, board, &job->search, proof_speed(proof),
                    proof_seconds_left(proof));
    batch->watch->fraction = proof->fraction;
}

void queue_poll(Queue *queue, const Job *job, const Proof *proof) {
    Batch *batch = queue->batch;
    cluster_poll(batch->cluster);
    queue_answer_done(queue);
    if (batch->checkpoint && checkpoint_due(batch->checkpoint)) save(queue, job, false);
    if (queue->refused || clock_now() < batch->watch->next_report) return;
    if (batch->task) {
        watch_task(batch->watch, "%s", batch->task);
    } else if (proof) {
        describe_proof(batch, job, proof);
    } else if (job && job->schedule.turns) {
        watch_task(batch->watch, "searching: at least %d moves, best %zu", job->search.lower_bound,
                   metric_length(job->instance.metric, job_best(job)));
        batch->watch->fraction = isfinite(job->limit) ? job->used / job->limit : -1;
    } else if (batch->total == 1 && job) {
        watch_task(batch->watch, "searching: at least %d moves", job->search.lower_bound);
    } else {
        watch_task(batch->watch, "solving: %zu of %zu boards done", batch->answered, batch->total);
        batch->watch->fraction = (double)batch->answered / (double)batch->total;
    }
    watch_poll(batch->watch);
}

void queue_hold_up(Queue *queue, const Job *job) {
    size_t index = (size_t)(job - queue->jobs);
    size_t first = queue->held_up;
    while (index < first && !atomic_compare_exchange_weak(&queue->held_up, &first, index)) {
    }
}

double queue_seconds_left(const Queue *queue, const Job *job) {
    double deadline = queue->batch->deadline;
    if (deadline > 0) return deadline - clock_now();
    return job->limit - job->used - job_fallback_seconds(job, queue->batch->options);
}

TimeBudget queue_time_budget(const Queue *queue, const Job *job) {
    size_t waiting = job->policy->waiting;
    int threads = waiting < (size_t)queue->threads ? (int)waiting : queue->threads;
    double left = queue_seconds_left(queue, job);
    return (TimeBudget){threads,
                        queue->batch->deadline > 0 ? left : left * (double)waiting / threads};
}
