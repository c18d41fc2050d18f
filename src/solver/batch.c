#include "solver/batch.h"

#include <math.h>

#include "os/clock.h"
#include "os/team.h"
#include "solver/method.h"

typedef struct {
    Batch *batch;
    Job *jobs;
    size_t count;
    size_t head; /* the first job not yet answered */
    int threads;
    bool refused; /* the taker wants no more */
    atomic_size_t next;
    atomic_size_t held_up; /* the first job that waits for a new engine; `count` if none does */
} Queue;

/* One thread's turn at a job. */
typedef struct {
    Queue *queue;
    Job *job;
    int worker;
    double since;   /* the job's times are up to date until then */
    uint64_t nodes; /* and its ladder knows of this many */
} Shift;

static void answer_head(Queue *queue) {
    Batch *batch = queue->batch;
    batch->answered++;
    queue->refused =
        !batch->take(batch->context, job_answer(&queue->jobs[queue->head++], batch->options));
    if (queue->refused) batch->watch->interrupted = true;
}

static void answer_done(Queue *queue) {
    while (!queue->refused && queue->head < queue->count && queue->jobs[queue->head].done)
        answer_head(queue);
}

/* The calling thread's chores, between spells of searching. `job` is its own, or NULL. */
static void attend(Queue *queue, const Job *job) {
    Batch *batch = queue->batch;
    answer_done(queue);
    if (queue->refused || clock_now() < batch->watch->next_report) return;
    if (batch->total == 1 && job) {
        watch_task(batch->watch, "searching: at least %d moves", job->search.lower_bound);
    } else {
        watch_task(batch->watch, "solving: %zu of %zu boards done", batch->answered, batch->total);
        batch->watch->fraction = (double)batch->answered / (double)batch->total;
    }
    watch_poll(batch->watch);
}

static void attend_idly(void *context) {
    attend(context, NULL);
}

static void hold_up(Queue *queue, const Job *job) {
    size_t index = (size_t)(job - queue->jobs);
    size_t first = queue->held_up;
    while (index < first && !atomic_compare_exchange_weak(&queue->held_up, &first, index)) {
    }
}

/* Boards that wait together share the time that tables take. */
static Pace pace_of(const Queue *queue, const Job *job) {
    size_t waiting = job->ladder->waiting;
    int threads = waiting < (size_t)queue->threads ? (int)waiting : queue->threads;
    return (Pace){threads, (job->limit - job->used) * (double)waiting / threads};
}

static void account(Shift *shift) {
    Job *job = shift->job;
    Ladder *ladder = job->ladder;
    double now = clock_now();
    job->used += now - shift->since;
    job->seconds += now - shift->since;
    shift->since = now;
    if (ladder->rung + 1 == ladder->rung_count) return;
    ladder->nodes += job->search.nodes - shift->nodes;
    shift->nodes = job->search.nodes;
    int earned = ladder_earned(ladder, pace_of(shift->queue, job));
    if (earned > ladder->rung) {
        ladder->due = earned;
        hold_up(shift->queue, job);
    }
}

static bool proceed(void *context) {
    Shift *shift = context;
    const Job *job = shift->job;
    account(shift);
    if (shift->worker == 0) {
        attend(shift->queue, job);
        shift->since = clock_now(); /* a slow reader doesn't use up the board's time */
    }
    const Queue *queue = shift->queue;
    bool in_the_way = job->ladder->due || job > queue->jobs + queue->held_up;
    return job->used < job->limit && !in_the_way && !queue->batch->watch->interrupted;
}

static void search_job(Queue *queue, Job *job, int worker) {
    Shift shift = {queue, job, worker, clock_now(), job->search.nodes};
    job->begun = true;
    job->search.proceed = proceed;
    job->search.context = &shift;
    Workshop *workshop = queue->batch->workshop;
    job->search.memory = workshop_spare(workshop, queue->threads);
    Position *position = position_new(job->question.board, job->question.goal);
    Ending ending = SEARCH_NO_MEMORY;
    if (position)
        ending = method_search(queue->batch->options->method, job->ladder->engine,
                               &workshop->workspaces[worker], position, &job->search);
    free(position);
    job->search.context = NULL;
    account(&shift);
    if (ending != SEARCH_STOPPED || job->used >= job->limit) job_finish(job, ending);
}

static void work(void *context, int worker) {
    Queue *queue = context;
    while (queue->held_up == queue->count && !queue->batch->watch->interrupted) {
        size_t next = queue->next++;
        if (next >= queue->count) break;
        Job *job = &queue->jobs[next];
        if (job->done) continue;
        if (job->ladder->engine)
            search_job(queue, job, worker);
        else
            hold_up(queue, job);
        if (worker == 0) attend(queue, NULL);
    }
}

/* Tables that the user didn't name are paid for with the time of the boards that wait for them. */
static void climb(Queue *queue, Job *job) {
    Ladder *ladder = job->ladder;
    Watch *watch = queue->batch->watch;
    Pace pace = pace_of(queue, job);
    int rung = atomic_exchange(&ladder->due, 0);
    double start = clock_now();
    if (!ladder->named) watch->deadline = start + pace.seconds;
    Error error;
    workshop_climb(queue->batch->workshop, ladder, rung, watch, &error);
    watch->deadline = INFINITY;
    if (!ladder->engine && rung == 0 && !watch->interrupted) job_fail(job, &error);
    if (ladder->named || rung == 0) return;
    double share = (clock_now() - start) * pace.threads / (double)ladder->waiting;
    for (; job < queue->jobs + queue->count; job++)
        if (job->ladder == ladder) job->used += share;
}

/* The head's ladder comes last, so that no other takes its tables away before it has been used. */
static void review(Queue *queue) {
    Job *head = &queue->jobs[queue->head];
    head->begun = true;
    for (Job *job = head; job < queue->jobs + queue->count; job++) {
        Ladder *ladder = job->done ? NULL : job->ladder;
        if (ladder && (ladder->due || (!ladder->engine && !ladder->named))) climb(queue, job);
    }
    if (!head->done && !head->ladder->engine) climb(queue, head);
    queue->held_up = queue->count;
}

static void answer_begun(Queue *queue) {
    size_t end = queue->count;
    while (end > queue->head && !queue->jobs[end - 1].begun) end--;
    while (!queue->refused && queue->head < end) answer_head(queue);
}

bool batch_run(Batch *batch, Job *jobs, size_t count) {
    Queue queue = {.batch = batch, .jobs = jobs, .count = count};
    for (answer_done(&queue); queue.head < count && !batch->watch->interrupted;
         answer_done(&queue)) {
        queue.threads = batch->workshop->shelf.budget.threads;
        if ((size_t)queue.threads > count - queue.head) queue.threads = (int)(count - queue.head);
        if (!jobs[queue.head].ladder->engine || queue.held_up < count) review(&queue);
        if (jobs[queue.head].done) continue;
        queue.next = queue.head;
        team_run(queue.threads, work, attend_idly, &queue);
    }
    answer_begun(&queue);
    return !batch->watch->interrupted;
}
