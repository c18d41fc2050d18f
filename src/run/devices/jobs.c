#include "run/devices/jobs.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "os/clock.h"
#include "os/parallel.h"
#include "run/job_run.h"

enum {
    ROOTS_A_THREAD = 64, /* fewer don't repay starting one */
    LEAST_WINDOW = 64,
};

/* The window grows while rounds are shorter than the first, and shrinks when they are longer than
 * the second. So however slow a device is, the threads never wait long for the jobs in its hands.
 */
static const double SHORT_ROUND_SECONDS = 0.05, LONG_ROUND_SECONDS = 0.15;

/* A job takes a device about this many times the nodes, as it keeps no frontier. */
static const double MORE_NODES = 2;

/* The jobs under way, in the queue's order, each with its root and its problem. */
typedef struct {
    DeviceWorker *worker;
    Queue *queue;
    Job **jobs;
    Subtree *roots;
    DeviceProblem *problems;
    size_t count;
    atomic_size_t rooted; /* the jobs before this one have a thread making their root */
    double start;         /* by clock_now */
    bool timed;           /* some have a limit */
} Round;

bool device_may_take(const Job *job, const Queue *queue, double threads) {
    return !job->dispatched && !job->done && job->may.use_device && job->policy->loaded &&
           (job_is_never_alone(job) ? job->domain->device->job_suits(job, threads)
                                    : !job_needs_all(job)) &&
           queue_seconds_left(queue, job) > 0;
}

/* No thread will take a job that is never alone, so the answers after it would wait. */
static bool keep_or_hold_up(const Round *round, const Job *job) {
    if (device_may_take(job, round->queue, worker_threads(round->worker))) return true;
    if (!job->done && job_is_never_alone(job)) queue_hold_up(round->queue, job);
    return false;
}

/* Of that many jobs, by its speed, so that all back ends finish together. The threads take none
 * that is never alone. */
static double share_of(const DeviceWorker *worker, size_t jobs) {
    const Queue *queue = worker->supply.queue;
    if (job_is_never_alone(queue->jobs)) return (double)jobs;
    double own = worker_threads(worker) / MORE_NODES;
    double others = queue->all_threads - worker_threads(worker);
    if (others < queue->threads) others = queue->threads;
    return (double)jobs * own / (own + others);
}

bool device_take_jobs(DeviceWorker *worker, size_t in_hand) {
    Queue *queue = worker->supply.queue;
    size_t next = queue->next, most = subtree_search_problems(worker->search);
    if (worker->window < LEAST_WINDOW) worker->window = LEAST_WINDOW;
    if (worker->window > most) worker->window = most;
    worker->count = 0;
    if (next >= queue->count || queue->held_up < queue->count || in_hand >= worker->window)
        return false;

    double share = share_of(worker, queue->count - next + in_hand) - (double)in_hand;
    if (share <= 0) return false;
    size_t count =
        share < (double)(worker->window - in_hand) ? (size_t)share + 1 : worker->window - in_hand;
    worker->first = atomic_fetch_add(&queue->next, count);
    if (worker->first >= queue->count) return false;
    worker->count = queue->count - worker->first < count ? queue->count - worker->first : count;
    return true;
}

static Subtree *root_at(const Round *round, size_t index) {
    return subtree_at(round->roots, &round->worker->supply.program, index);
}

static void make_roots(void *context, int thread) {
    (void)thread;
    Round *round = context;
    for (size_t i = 0; (i = round->rooted++) < round->count;) {
        Job *job = round->jobs[i];
        job->begun = true;
        job->may.use_device = !round->queue->batch->monitor->interrupted &&
                              job->domain->device->job_root(job, root_at(round, i));
    }
}

/* Adds the worker's range. A root takes a walk through each table, so the CPU's threads share them.
 */
static void admit(Round *round) {
    DeviceWorker *worker = round->worker;
    size_t before = round->count;
    round->rooted = before;
    for (Job *job = round->queue->jobs + worker->first; worker->count; worker->count--, job++)
        if (job->policy == worker->supply.policy && keep_or_hold_up(round, job))
            round->jobs[round->count++] = job;
    size_t threads = (round->count - before) / ROOTS_A_THREAD + 1;
    parallel_run(threads < (size_t)round->queue->threads ? (int)threads : round->queue->threads,
                 make_roots, NULL, round);
}

/* Drops the jobs that are done or must leave. */
static void drop_leavers(Round *round) {
    size_t kept = 0;
    for (size_t i = 0; i < round->count; i++) {
        Job *job = round->jobs[i];
        if (!job) continue;
        job->known_bound = job->search.lower_bound;
        if (job->search.lower_bound > round->worker->supply.program.max_bound)
            job->may.use_device = false;
        if (job_is_proven(job)) {
            job_finish(job, SEARCH_FOUND);
        } else if (keep_or_hold_up(round, job) && !queue_stops(round->queue, job)) {
            memmove(root_at(round, kept), root_at(round, i),
                    subtree_bytes(&round->worker->supply.program));
            round->jobs[kept++] = job;
        }
    }
    round->count = kept;
}

static void set_problems(Round *round) {
    round->timed = false;
    for (size_t i = 0; i < round->count; i++) {
        root_at(round, i)->problem = (uint32_t)i;
        round->problems[i] = (DeviceProblem){.bound = (uint32_t)round->jobs[i]->search.lower_bound};
        if (isfinite(round->jobs[i]->schedule.limit)) round->timed = true;
    }
}

/* A round's time is shared among its jobs by their nodes. */
static double seconds_a_node(const Round *round) {
    return (clock_now() - round->start) /
           (1 + device_problems_nodes(round->problems, round->count));
}

static void end_overdue(const Round *round) {
    double rate = seconds_a_node(round);
    for (size_t i = 0; i < round->count; i++) {
        DeviceProblem *problem = &round->problems[i];
        if (problem->found || (double)device_problem_nodes(problem) * rate <
                                  queue_seconds_left(round->queue, round->jobs[i]))
            continue;
        problem->found = true;
        round->jobs[i]->may.use_device = false;
    }
}

static bool proceed(void *context) {
    const Round *round = context;
    if (round->timed) end_overdue(round);
    return !queue_stops(round->queue, round->jobs[0]);
}

/* Returns whether the job stays. It isn't touched once it is finished, as it may be answered at
 * once. */
static bool take_outcome(Round *round, Job *job, const DeviceProblem *problem, bool complete,
                         double seconds) {
    DeviceWorker *worker = round->worker;
    uint64_t nodes = device_problem_nodes(problem);
    job->device = worker->facts.name;
    job->search.nodes += nodes;
    job->seconds += seconds;
    job->schedule.used += seconds;
    job->schedule.proving += seconds;
    if (!job->may.use_device) return false; /* it was ended as overdue */
    if (problem->found) {
        Moves moves = {0};
        if (worker_accepts(worker, job->domain->device->job_solution(job, problem,
                                                                     &worker->workspace, &moves)))
            job_keep(job, &moves);
        moves_free(&moves);
        if (!job_is_proven(job)) return false;
        job_finish(job, SEARCH_FOUND);
        return false;
    }
    if (!complete) return true;
    job->search.lower_bound += search_step(&job->search);
    double threads = worker_threads(worker);
    if (job_is_proven(job) ||
        !job_turns_hard(round->queue, job, (double)job->search.nodes / (threads > 1 ? threads : 1),
                        nodes))
        return true;
    if (round->queue->batch->from_leader) job_finish(job, SEARCH_STOPPED);
    return false;
}

/* A device that gave one false solution is believed in nothing else of that round. */
static void take_outcomes(Round *round, bool complete) {
    double rate = seconds_a_node(round);
    for (int found = 1; found >= 0; found--) {
        for (size_t i = 0; i < round->count && !round->worker->failed; i++) {
            const DeviceProblem *problem = &round->problems[i];
            if (!round->jobs[i] || (problem->found != 0) != found) continue;
            if (!take_outcome(round, round->jobs[i], problem, complete,
                              (double)device_problem_nodes(problem) * rate))
                round->jobs[i] = NULL;
        }
    }
}

static void resize_window(const Round *round, double seconds) {
    DeviceWorker *worker = round->worker;
    if (seconds > LONG_ROUND_SECONDS) worker->window -= worker->window / 4;
    for (size_t i = 0; seconds < SHORT_ROUND_SECONDS && i < round->count; i++)
        worker->window += !round->jobs[i];
}

/* Its time counts toward better tables as that of all threads does. */
static void run_round(Round *round) {
    DeviceWorker *worker = round->worker;
    DeviceWork work = {round->problems, round->count, round->roots,        round->count,
                       proceed,         round,        .live = round->timed};
    round->start = clock_now();
    bool complete = worker_search(worker, &work);
    if (worker->failed) return;
    double seconds = clock_now() - round->start;
    int threads = queue_time_budget(round->queue, round->jobs[0]).threads;
    queue_count_nodes(round->queue, round->jobs[0],
                      (uint64_t)(seconds * threads / worker->supply.seconds_a_node));
    take_outcomes(round, complete);
    resize_window(round, seconds);
}

static void run_rounds(Round *round) {
    DeviceWorker *worker = round->worker;
    while (!worker->failed && !round->queue->batch->monitor->interrupted) {
        drop_leavers(round);
        if (worker->count || device_take_jobs(worker, round->count))
            admit(round);
        else if (!round->count)
            return;
        drop_leavers(round);
        set_problems(round);
        if (round->count) run_round(round);
    }
}

void device_work_on_jobs(void *context) {
    DeviceWorker *worker = context;
    Queue *queue = worker->supply.queue;
    size_t capacity = subtree_search_problems(worker->search);
    size_t room = capacity < queue->count ? capacity : queue->count;
    Round round = {worker, queue, calloc(room, sizeof(Job *)),
                   calloc(room, subtree_bytes(&worker->supply.program)),
                   .problems = calloc(room, sizeof(DeviceProblem))};
    if (!round.jobs || !round.roots || !round.problems)
        worker_accepts(worker, SEARCH_NO_MEMORY);
    else if (worker_load(worker))
        run_rounds(&round);
    free((void *)round.jobs);
    free(round.roots);
    free(round.problems);
}
