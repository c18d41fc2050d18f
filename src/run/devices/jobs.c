#include "run/devices/jobs.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "os/clock.h"
#include "os/parallel.h"
#include "run/job_run.h"

/* Fewer roots than this don't repay starting a thread. */
enum { ROOTS_A_THREAD = 64 };

/* The jobs under way, in the queue's order, each with its root and its problem. */
typedef struct {
    DeviceWorker *worker;
    Queue *queue;
    Job **jobs;
    Subtree *roots;
    DeviceProblem *problems;
    size_t count;
    atomic_size_t rooted; /* the jobs before this one have a thread making their root */
    double deadline;
} Round;

bool device_may_take(const Job *job, const Queue *queue) {
    return !job->dispatched && !job->done && job->may.use_device && job->policy->loaded &&
           !job_needs_all(job) && queue_seconds_left(queue, job) > 0;
}

/* Its share of what is left, by its speed, so that all back ends finish together. It takes more
 * once half of its room is free. */
bool device_take_jobs(DeviceWorker *worker) {
    Queue *queue = worker->supply.queue;
    size_t next = queue->next;
    worker->count = 0;
    if (next >= queue->count || queue->held_up < queue->count) return false;
    double threads = worker_threads(worker);
    double others = queue->all_threads - threads > queue->threads ? queue->all_threads - threads
                                                                  : queue->threads;
    size_t count = (size_t)((double)(queue->count - next) * threads / (threads + others)) + 1;
    size_t most = (subtree_search_problems(worker->search) + 1) / 2;
    if (count > most) count = most;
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
    size_t before = round->rooted = round->count;
    for (Job *job = round->queue->jobs + worker->first; worker->count; worker->count--, job++)
        if (job->policy == worker->supply.policy && device_may_take(job, round->queue))
            round->jobs[round->count++] = job;
    size_t threads = (round->count - before) / ROOTS_A_THREAD + 1;
    parallel_run(threads < (size_t)round->queue->threads ? (int)threads : round->queue->threads,
                 make_roots, NULL, round);
}

static bool is_in_the_way(const Round *round, const Job *job) {
    return job->policy->due || job > round->queue->jobs + round->queue->held_up;
}

/* Drops the jobs that are done or must leave, and sets a problem for each of the rest. */
static void set_problems(Round *round) {
    size_t kept = 0;
    round->deadline = clock_now();
    for (size_t i = 0; i < round->count; i++) {
        Job *job = round->jobs[i];
        if (!job) continue;
        job->known_bound = job->search.lower_bound;
        if (job->search.lower_bound > MAX_DEVICE_BOUND) job->may.use_device = false;
        if (job_is_proven(job)) {
            job_finish(job, SEARCH_FOUND);
        } else if (device_may_take(job, round->queue) && !is_in_the_way(round, job)) {
            memmove(root_at(round, kept), root_at(round, i),
                    subtree_bytes(&round->worker->supply.program));
            root_at(round, kept)->problem = (uint32_t)kept;
            round->problems[kept] = (DeviceProblem){.bound = (uint32_t)job->search.lower_bound};
            round->jobs[kept++] = job;
            round->deadline += queue_seconds_left(round->queue, job);
        }
    }
    round->count = kept;
}

static bool proceed(void *context) {
    const Round *round = context;
    return !round->queue->batch->monitor->interrupted && !is_in_the_way(round, round->jobs[0]) &&
           clock_now() < round->deadline;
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
static void take_outcomes(Round *round, bool complete, double seconds) {
    double nodes = 1;
    for (size_t i = 0; i < round->count; i++)
        nodes += (double)device_problem_nodes(&round->problems[i]);
    for (int found = 1; found >= 0; found--) {
        for (size_t i = 0; i < round->count && !round->worker->failed; i++) {
            const DeviceProblem *problem = &round->problems[i];
            if ((problem->found != 0) != found) continue;
            double share = (double)device_problem_nodes(problem) / nodes;
            if (!take_outcome(round, round->jobs[i], problem, complete, seconds * share))
                round->jobs[i] = NULL;
        }
    }
}

/* Its time counts toward better tables as that of all threads does. */
static void run_round(Round *round) {
    DeviceWorker *worker = round->worker;
    double start = clock_now();
    bool complete = worker_search(worker, &(DeviceWork){round->problems, round->count, round->roots,
                                                        round->count, proceed, round});
    if (worker->failed) return;
    double seconds = clock_now() - start;
    queue_count_nodes(round->queue, round->jobs[0],
                      (uint64_t)(seconds * round->queue->threads / worker->supply.seconds_a_node));
    take_outcomes(round, complete, seconds);
}

static void run_rounds(Round *round, size_t capacity) {
    DeviceWorker *worker = round->worker;
    while (!worker->failed && !round->queue->batch->monitor->interrupted) {
        bool took = worker->count || (round->count <= capacity / 2 && device_take_jobs(worker));
        if (took) admit(round);
        set_problems(round);
        if (round->count)
            run_round(round);
        else if (!took && (round->queue->next >= round->queue->count ||
                           round->queue->held_up < round->queue->count))
            return;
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
        run_rounds(&round, capacity);
    free((void *)round.jobs);
    free(round.roots);
    free(round.problems);
}
