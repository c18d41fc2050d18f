#include "run/queue.h"

#include <math.h>
#include <stdatomic.h>
#include <stdio.h>

#include "os/clock.h"

/* After an interruption, beside one for each thread. Each takes about a millisecond. */
enum { MOST_FALLBACKS = 64 };

/* Only once for each policy. */
static void advise(const Queue *queue, const Job *job) {
    TablePolicy *policy = job->policy;
    if (job->domain->advise && policy && !policy->advised && job->done && !job->failed &&
        !queue->batch->task && !job_is_proven(job))
        policy->advised = job->domain->advise(job, queue->all_threads, queue->batch->monitor);
}

static void answer_head(Queue *queue) {
    Batch *batch = queue->batch;
    Job *job = &queue->jobs[queue->head];
    advise(queue, job);
    if (batch->checkpoint) checkpoint_note(batch->checkpoint, job);
    queue->head++;
    batch->answered++;
    if (batch->take && batch->monitor->total) batch->monitor->done = batch->answered;
    queue->refused = batch->take && !batch->take(batch->context, job_answer(job));
    if (queue->refused) batch->monitor->interrupted = true;
}

void queue_answer_done(Queue *queue) {
    while (!queue->refused && queue->head < queue->count && queue->jobs[queue->head].done)
        answer_head(queue);
}

/* A call about one instance always has an answer. A device may have begun thousands of jobs, too
 * many for each to get a solution now. */
void queue_answer_begun(Queue *queue) {
    size_t end = queue->count;
    while (end > queue->head && !queue->jobs[end - 1].begun && queue->batch->total != 1) end--;
    for (int fallbacks = MOST_FALLBACKS + queue->threads; !queue->refused && queue->head < end;) {
        Job *job = &queue->jobs[queue->head];
        if (!job->done && job->may.fall_back && fallbacks-- > 0) job->domain->fall_back(job, 0);
        answer_head(queue);
    }
}

/* A helper's are yet to be sent back. */
void queue_free_taken(Queue *queue) {
    if (!queue->batch->take || queue->batch->from_leader || queue->head == queue->count) return;
    for (; queue->freed < queue->head; queue->freed++)
        moves_free(&queue->jobs[queue->freed].search.best);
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
    checkpoint_save(checkpoint, queue->batch->monitor);
}

void queue_save(Queue *queue) {
    if (queue->batch->checkpoint) save(queue, NULL, true);
}

static void describe_search(Monitor *monitor, const Job *job) {
    const Schedule *schedule = &job->schedule;
    char best[32] = "";
    if (job->search.best.count) snprintf(best, sizeof best, ", best %zu", job_length(job));
    monitor_task(monitor, "searching: at least %d move%s%s", job->search.lower_bound,
                 job->search.lower_bound == 1 ? "" : "s", best);
    if (schedule->turns && isfinite(schedule->limit))
        monitor->fraction = schedule->used / schedule->limit;
}

static void describe(const Queue *queue, const Job *job, const Proof *proof) {
    const Batch *batch = queue->batch;
    const char *noun = queue->jobs->domain->name;
    if (batch->task) {
        monitor_task(batch->monitor, "%s", batch->task);
    } else if (proof && proof->pool) {
        char which[48] = "";
        if (batch->total > 1) snprintf(which, sizeof which, "%s %zu: ", noun, batch->answered + 1);
        proof_describe(proof, which);
    } else if (job && (job->schedule.turns || batch->total == 1)) {
        describe_search(batch->monitor, job);
    } else {
        monitor_task(batch->monitor, "solving: %zu of %zu %ss done", batch->answered, batch->total,
                     noun);
        batch->monitor->fraction = (double)batch->answered / (double)batch->total;
    }
}

void queue_count_threads(Queue *queue) {
    int threads = backends_threads(&queue->backends, queue->jobs->domain, true);
    if (threads != queue->all_threads) queue->all_threads = threads; /* all threads read its line */
}

void queue_poll(Queue *queue, const Job *job, const Proof *proof) {
    Batch *batch = queue->batch;
    backends_poll(&queue->backends);
    queue_count_threads(queue);
    queue_answer_done(queue);
    if (batch->checkpoint && checkpoint_due(batch->checkpoint)) save(queue, job, false);
    if (queue->refused || clock_now() < batch->monitor->next_report) return;
    describe(queue, job, proof);
    monitor_poll(batch->monitor);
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
    bool keeps_some = job->may.fall_back && !job->may.take_turns;
    return schedule_left(&job->schedule) -
           (keeps_some ? schedule_fallback_seconds(&job->schedule) : 0);
}

TimeBudget queue_time_budget(const Queue *queue, const Job *job) {
    double left = queue_seconds_left(queue, job);
    if (job_is_never_alone(job)) return (TimeBudget){queue->all_threads, .seconds = left};
    size_t waiting = job->policy->waiting;
    int threads = waiting < (size_t)queue->threads ? (int)waiting : queue->threads;
    return (TimeBudget){
        threads, .seconds = queue->batch->deadline > 0 ? left : left * (double)waiting / threads};
}

void queue_count_nodes(Queue *queue, const Job *job, uint64_t nodes) {
    TablePolicy *policy = job->policy;
    if (policy->level + 1 == policy->level_count) return;
    policy->nodes += nodes;
    int level = table_policy_choose(policy, queue_time_budget(queue, job));
    if (level == policy->level) return;
    if (level > policy->due) policy->due = level;
    queue_hold_up(queue, job);
}
