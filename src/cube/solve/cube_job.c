#include "cube/solve/cube_job.h"

#include <math.h>
#include <stdio.h>

#include "cube/ida/ida.h"
#include "cube/solve/cube_tasks.h"
#include "os/clock.h"
#include "run/cluster/leader.h"
#include "run/progress_line.h"

enum {
    ONE_NODE_BOUND =
        7, /* where a usual cube's iterations start to grow, with the smallest pruning table */
    TELLING_NODES = 2000 /* a smaller iteration says little of the next */
};

/* Shorter iterations don't repay starting threads, or telling helpers. */
static const double THREAD_SECONDS = 100e-6, CLUSTER_SECONDS = 2e-3;

bool cube_job_resume(CubeJob *job, const JobState *known) {
    job->search = (Search){.nodes = known->nodes, .lower_bound = !cube_is_solved(job->cube)};
    search_prove(&job->search, known->lower_bound < GODS_NUMBER ? known->lower_bound : GODS_NUMBER);
    job->progress = known->progress;
    job->seconds = known->seconds;
    job->node_ratio = 1;
    return moves_copy(&job->search.moves, &known->moves);
}

bool cube_job_is_proven(const CubeJob *job) {
    const Search *search = &job->search;
    return search->moves.count ? search->moves.count <= (size_t)search->lower_bound
                               : search->lower_bound == 0;
}

static double usual_nodes(int tier, int bound) {
    double nodes = prune_table_facts(tier).effort;
    for (int i = ONE_NODE_BOUND; i < bound; i++) nodes *= CUBE_GROWTH;
    return nodes;
}

static double seconds_for(const CubeJob *job, double nodes) {
    int total_threads = job->resources->tables.budget.threads + cluster_threads(job->cluster);
    return nodes * CUBE_SECONDS_A_NODE / total_threads;
}

double cube_job_forecast(const CubeJob *job, int tier, int last) {
    double nodes = 0;
    for (int bound = job->search.lower_bound; bound <= last; bound++)
        nodes += job->node_ratio * usual_nodes(tier, bound);
    return seconds_for(job, nodes);
}

static void save(const CubeJob *job, double seconds) {
    const Search *search = &job->search;
    JobState state = {.lower_bound = search->lower_bound,
                      .nodes = search->nodes,
                      .seconds = seconds,
                      .found = search->moves.count || cube_job_is_proven(job),
                      .moves = search->moves,
                      .hard = job->progress.settled > 0,
                      .progress = job->progress};
    checkpoint_note_cube(job->checkpoint, &state);
    checkpoint_save(job->checkpoint, job->watch);
}

void cube_job_save(const CubeJob *job) {
    if (job->checkpoint) save(job, job->seconds);
}

static void describe_improving(const CubeJob *job, double now) {
    const Search *search = &job->search;
    char best[32] = "";
    if (search->moves.count) snprintf(best, sizeof best, ", best %zu", search->moves.count);
    watch_task(job->watch, "searching: at least %d moves%s", search->lower_bound, best);
    if (isfinite(job->limit) && now < job->watch->deadline)
        job->watch->fraction = 1 - (job->watch->deadline - now) / job->limit;
}

static void describe_iteration(const CubeJob *job, const TaskPool *pool, double now) {
    double seconds = now - job->start;
    size_t finished = pool->finished;
    size_t done = finished - job->first_task;
    double tasks = (double)pool->task_set->tasks;
    double speed = seconds > 0 ? (double)pool->nodes / seconds : 0;
    watch_iteration(job->watch, "", &job->search, speed,
                    done ? seconds * (tasks - (double)finished) / (double)done : -1);
    job->watch->fraction = (double)finished / tasks;
}

/* `pool` is NULL unless the search is an iteration. */
static bool poll_job(const CubeJob *job, const TaskPool *pool) {
    double now = clock_now();
    cluster_poll(job->cluster);
    if (job->checkpoint && checkpoint_due(job->checkpoint))
        save(job, job->seconds + now - job->start);
    if (now >= job->watch->next_report) {
        if (pool)
            describe_iteration(job, pool, now);
        else
            describe_improving(job, now);
    }
    return !watch_poll(job->watch) && now < job->until;
}

static void begin(CubeJob *job, double seconds) {
    job->start = clock_now();
    job->until = job->start + seconds;
    job->nodes_before = job->search.nodes;
}

static bool keep_improving(void *context) {
    return poll_job(context, NULL);
}

SearchStatus cube_job_improve(CubeJob *job, double seconds) {
    Error error;
    const TwoPhase *tables = resources_two_phase(job->resources, &error);
    if (!tables) return error.fault == FAULT_INPUT ? SEARCH_FULL : SEARCH_NO_MEMORY;
    begin(job, seconds);
    /* The search may stop as soon as it has any solution, and one that was given may be long. */
    if (!job->improved && job->search.moves.count &&
        !two_phase_first(tables, job->cube, &job->search))
        return SEARCH_NO_MEMORY;
    job->improved = true;
    job->search.proceed = keep_improving;
    job->search.context = job;
    SearchStatus status =
        two_phase_search(tables, job->cube, job->resources->tables.budget.threads, &job->search);
    job->seconds += clock_now() - job->start;
    return status;
}

static void update(CubeJob *job, const TaskPool *pool) {
    job->search.nodes = job->nodes_before + pool->nodes;
    job->progress.settled = pool->settled;
}

static bool keep_iterating(void *context, const TaskPool *pool) {
    update(context, pool);
    return poll_job(context, pool);
}

static void take_solution(CubeJob *job, TaskPool *pool) {
    Task *task = pool->tasks;
    while (!task->done || task->report.status != SEARCH_FOUND) task++;
    moves_free(&job->search.moves);
    job->search.moves = task->report.moves;
    task->report.moves = (Moves){0};
}

static SearchStatus run_task_set(CubeJob *job, const TaskSet *task_set) {
    const CubeTablePolicy *policy = &job->resources->prune_tables;
    double expected = cube_job_forecast(job, policy->tier, task_set->bound);
    int threads = expected < THREAD_SECONDS ? 1 : job->resources->tables.budget.threads;
    Cluster *cluster = expected < CLUSTER_SECONDS ? NULL : job->cluster;
    CubeSubject subject = {job->cube, policy};
    TaskPool pool;
    if (!task_pool_init(&pool, cube_task_ops(&subject, threads), task_set, job->first_task))
        return SEARCH_NO_MEMORY;
    pool.proceed = keep_iterating;
    pool.context = job;
    cluster_share_task_set(cluster, &pool);
    SearchStatus status = task_pool_run(&pool);
    cluster_share_task_set(cluster, NULL);
    update(job, &pool);
    if (status == SEARCH_FOUND) take_solution(job, &pool);
    task_pool_release(&pool);
    return status;
}

SearchStatus cube_job_iterate(CubeJob *job, double seconds) {
    CubeTablePolicy *policy = &job->resources->prune_tables;
    TaskSet task_set = cube_task_set(job->search.lower_bound);
    if (job->progress.bound != task_set.bound || job->progress.tasks != task_set.tasks)
        job->progress = (Progress){.bound = task_set.bound, .tasks = task_set.tasks};
    job->first_task = job->progress.settled;
    begin(job, seconds);
    SearchStatus status = run_task_set(job, &task_set);
    job->seconds += clock_now() - job->start;

    double nodes = (double)(job->search.nodes - job->nodes_before);
    policy->spent += seconds_for(job, nodes);
    if (status == SEARCH_EXHAUSTED) {
        if (!job->first_task && nodes >= TELLING_NODES)
            job->node_ratio = nodes / usual_nodes(policy->tier, task_set.bound);
        job->search.lower_bound++;
    }
    if (status == SEARCH_EXHAUSTED || status == SEARCH_FOUND) job->progress = (Progress){0};
    return status;
}
