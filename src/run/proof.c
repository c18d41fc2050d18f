#include "run/proof.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>

#include "os/clock.h"

double proof_seconds(const Proof *proof, double nodes) {
    return nodes * proof->job->policy->kind->seconds_a_node / proof->threads;
}

/* Brings the job up to date. An iteration's tasks count as settled only once their solutions are
 * kept, so a checkpoint loses none. */
static void update(Proof *proof) {
    Job *job = proof->job;
    TaskPool *pool = proof->pool;
    uint64_t nodes = pool->nodes - proof->counted;
    proof->counted += nodes;
    job->search.nodes += nodes;
    if (pool->device) job->device = pool->device;
    if (!pool->task_set.iteration) return;
    job->proof_state.nodes += nodes;
    for (size_t *task = &job->proof_state.settled; *task < pool->settled; ++*task) {
        Report *report = &pool->tasks[*task].report;
        job_keep(job, &report->moves);
        if (report->next_bound < proof->next_bound) proof->next_bound = report->next_bound;
    }
}

static bool proceed(void *context) {
    Proof *proof = context;
    update(proof);
    return proof->job->search.proceed(proof->job->search.context);
}

SearchStatus proof_run_tasks(Proof *proof, TaskSet task_set, uint64_t *nodes) {
    Job *job = proof->job;
    double seconds = task_set.nodes > 0 ? proof_seconds(proof, task_set.nodes) : INFINITY;
    TaskPool pool = {task_set, job->domain, proof->prover,   job->policy->kind->seconds_a_node,
                     seconds,  proceed,     .context = proof};
    proof->first_task = task_set.iteration ? job->proof_state.settled : 0;
    if (!task_pool_init(&pool, proof->first_task)) return SEARCH_NO_MEMORY;
    proof->pool = &pool;
    proof->start = clock_now();
    proof->counted = 0;
    SearchStatus status = task_pool_run(&pool, proof->backends);
    update(proof);
    proof->pool = NULL;
    for (size_t i = 0; i < task_set.tasks; i++) {
        if (nodes) nodes[i] = pool.tasks[i].report.nodes;
        job_keep(job, &pool.tasks[i].report.moves);
    }
    task_pool_release(&pool);
    return status;
}

/* The first `proceed` has the time and the nodes counted as the improving search's. */
SearchStatus proof_improve(Proof *proof, double seconds) {
    Job *job = proof->job;
    Search *search = &job->search;
    job->improving = true;
    SearchStatus status = job->domain->improve(job, proof->resources, seconds);
    search->proceed(search->context);
    job->improving = false;
    return status == SEARCH_STOPPED && search->proceed(search->context) ? PROOF_GOES_ON : status;
}

/* An iteration that has begun keeps its settled tasks only if the split comes out the same. */
static void start_iteration(ProofState *progress, int bound, const TaskSet *task_set) {
    if (progress->bound == bound && progress->tasks == task_set->tasks &&
        progress->fingerprint == task_set->fingerprint)
        return;
    progress->bound = bound;
    progress->split_bound = task_set->split_bound;
    progress->fingerprint = task_set->fingerprint;
    progress->tasks = task_set->tasks;
    progress->settled = 0;
    progress->nodes = 0;
}

/* The tasks of an earlier run have left no next bound, so then it rises by the least that it can.
 */
static SearchStatus iterate(Proof *proof) {
    Search *search = &proof->job->search;
    ProofState *progress = &proof->job->proof_state;
    TaskSet task_set = {0};
    SearchStatus status = proof->job->domain->proof.split(proof, &task_set);
    if (status != PROOF_GOES_ON) return status;
    task_set.iteration = true;
    start_iteration(progress, search->lower_bound, &task_set);
    proof->next_bound = progress->settled || !task_set.tasks ? 0 : INT_MAX;
    status = proof_run_tasks(proof, task_set, NULL);
    if (status != SEARCH_EXHAUSTED) return status;
    search->lower_bound += search_step(search);
    if (proof->next_bound < INT_MAX) search_prove(search, proof->next_bound);
    *progress = (ProofState){progress->level, progress->config, progress->pruning,
                             .last_nodes = progress->nodes};
    return status;
}

SearchStatus proof_run(Proof *proof) {
    Job *job = proof->job;
    const ProofOps *ops = &job->domain->proof;
    if (job->proof_state.bound != job->search.lower_bound)
        job->proof_state.tasks = job->proof_state.settled = 0;
    SearchStatus status = ops->begin(proof);
    while (status == PROOF_GOES_ON && !job_is_proven(job) && !search_past_ceiling(&job->search)) {
        proof->threads = backends_threads(proof->backends, job->domain, true);
        proof->cpu_threads = backends_threads(proof->backends, job->domain, false);
        if (ops->prepare) status = ops->prepare(proof);
        if (status == PROOF_GOES_ON && !job_is_proven(job)) status = iterate(proof);
    }
    ops->release(proof->prover);
    return job_is_proven(job) ? SEARCH_FOUND : status;
}

/* Tasks are alike in size, once the first few are past. Negative if unknown. */
static double seconds_left(const Proof *proof, double seconds, double fraction) {
    const TaskPool *pool = proof->pool;
    double done = fraction - (double)proof->first_task / (double)pool->task_set.tasks;
    if (done > 0.2) return seconds * (1 - fraction) / done;
    if (!proof->counted) return -1;
    return pool->task_set.nodes * (1 - fraction) * seconds / (double)proof->counted;
}

void proof_describe(const Proof *proof, const char *prefix) {
    const TaskPool *pool = proof->pool;
    double seconds = clock_now() - proof->start;
    double fraction = -1, left = -1;
    if (pool->task_set.iteration) {
        fraction = (double)pool->finished / (double)pool->task_set.tasks;
        left = seconds_left(proof, seconds, fraction);
    }
    size_t length = job_length(proof->job);
    char best[32] = "";
    char rest[64] = "";
    if (length) snprintf(best, sizeof best, ", best %zu", length);
    if (left >= 0 && left < 1e9)
        snprintf(rest, sizeof rest, "; %d:%02d left in this iteration", (int)left / 60,
                 (int)left % 60);
    monitor_task(proof->monitor, "%sat least %d%s; %dM nodes/s%s", prefix,
                 proof->job->search.lower_bound, best,
                 seconds > 0 ? (int)((double)proof->counted / seconds / 1e6) : 0, rest);
    proof->monitor->fraction = fraction;
}
