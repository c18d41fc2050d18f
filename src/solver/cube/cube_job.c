#include "solver/cube/cube_job.h"

#include <math.h>
#include <stdio.h>

#include "cube/ida.h"
#include "os/clock.h"
#include "solver/cluster/leader.h"
#include "solver/cube/cube_tasks.h"
#include "solver/solve/progress_line.h"

enum {
    ONE_NODE_BOUND = 7, /* where a usual cube's iterations start to grow, with the smallest atlas */
    TELLING_NODES = 2000 /* a smaller iteration says little of the next */
};

/* Shorter iterations don't repay starting threads, or telling helpers. */
static const double THREAD_SECONDS = 100e-6, CLUSTER_SECONDS = 2e-3;

bool cube_job_resume(CubeJob *job, const Standing *known) {
    job->search = (Search){.nodes = known->nodes, .lower_bound = !cube_is_solved(job->cube)};
    search_prove(&job->search, known->lower_bound < GODS_NUMBER ? known->lower_bound : GODS_NUMBER);
    job->progress = known->progress;
    job->seconds = known->seconds;
    job->breadth = 1;
    return moves_copy(&job->search.moves, &known->moves);
}

bool cube_job_is_proven(const CubeJob *job) {
    const Search *search = &job->search;
    return search->moves.count ? search->moves.count <= (size_t)search->lower_bound
                               : search->lower_bound == 0;
}

static double usual_nodes(int tier, int bound) {
    double nodes = atlas_facts(tier).effort;
    for (int i = ONE_NODE_BOUND; i < bound; i++) nodes *= CUBE_GROWTH;
    return nodes;
}

static double seconds_for(const CubeJob *job, double nodes) {
    int hands = job->workshop->shelf.budget.threads + cluster_threads(job->cluster);
    return nodes * CUBE_SECONDS_A_NODE / hands;
}

double cube_job_forecast(const CubeJob *job, int tier, int last) {
    double nodes = 0;
    for (int bound = job->search.lower_bound; bound <= last; bound++)
        nodes += job->breadth * usual_nodes(tier, bound);
    return seconds_for(job, nodes);
}

static void save(const CubeJob *job, double seconds) {
    const Search *search = &job->search;
    Standing standing = {.lower_bound = search->lower_bound,
                         .nodes = search->nodes,
                         .seconds = seconds,
                         .found = search->moves.count || cube_job_is_proven(job),
                         .moves = search->moves,
                         .hard = job->progress.settled > 0,
                         .progress = job->progress};
    checkpoint_note_cube(job->checkpoint, &standing);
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

static void describe_iteration(const CubeJob *job, const Crew *crew, double now) {
    double seconds = now - job->start;
    size_t finished = crew->finished;
    size_t done = finished - job->first_task;
    double tasks = (double)crew->round->tasks;
    double speed = seconds > 0 ? (double)crew->nodes / seconds : 0;
    watch_iteration(job->watch, "", &job->search, speed,
                    done ? seconds * (tasks - (double)finished) / (double)done : -1);
    job->watch->fraction = (double)finished / tasks;
}

/* `crew` is NULL unless the search is an iteration. */
static bool attend(const CubeJob *job, const Crew *crew) {
    double now = clock_now();
    cluster_tend(job->cluster);
    if (job->checkpoint && checkpoint_due(job->checkpoint))
        save(job, job->seconds + now - job->start);
    if (now >= job->watch->next_report) {
        if (crew)
            describe_iteration(job, crew, now);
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
    return attend(context, NULL);
}

Ending cube_job_improve(CubeJob *job, double seconds) {
    Error error;
    const TwoPhase *tables = workshop_two_phase(job->workshop, &error);
    if (!tables) return error.fault == FAULT_INPUT ? SEARCH_FULL : SEARCH_NO_MEMORY;
    begin(job, seconds);
    /* The search may stop as soon as it has any solution, and one that was given may be long. */
    if (!job->improved && job->search.moves.count &&
        !two_phase_first(tables, job->cube, &job->search))
        return SEARCH_NO_MEMORY;
    job->improved = true;
    job->search.proceed = keep_improving;
    job->search.context = job;
    Ending ending =
        two_phase_search(tables, job->cube, job->workshop->shelf.budget.threads, &job->search);
    job->seconds += clock_now() - job->start;
    return ending;
}

static void update(CubeJob *job, const Crew *crew) {
    job->search.nodes = job->nodes_before + crew->nodes;
    job->progress.settled = crew->settled;
}

static bool keep_iterating(void *context, const Crew *crew) {
    update(context, crew);
    return attend(context, crew);
}

static void take_solution(CubeJob *job, Crew *crew) {
    Task *task = crew->tasks;
    while (!task->done || task->report.ending != SEARCH_FOUND) task++;
    moves_free(&job->search.moves);
    job->search.moves = task->report.moves;
    task->report.moves = (Moves){0};
}

static Ending run_round(CubeJob *job, const Round *round) {
    const CubeLadder *ladder = &job->workshop->atlases;
    double expected = cube_job_forecast(job, ladder->tier, round->bound);
    int threads = expected < THREAD_SECONDS ? 1 : job->workshop->shelf.budget.threads;
    Cluster *cluster = expected < CLUSTER_SECONDS ? NULL : job->cluster;
    CubeSubject subject = {job->cube, ladder};
    Crew crew;
    if (!crew_init(&crew, cube_performer(&subject, threads), round, job->first_task))
        return SEARCH_NO_MEMORY;
    crew.proceed = keep_iterating;
    crew.context = job;
    cluster_share_round(cluster, &crew);
    Ending ending = crew_run(&crew);
    cluster_share_round(cluster, NULL);
    update(job, &crew);
    if (ending == SEARCH_FOUND) take_solution(job, &crew);
    crew_release(&crew);
    return ending;
}

Ending cube_job_iterate(CubeJob *job, double seconds) {
    CubeLadder *ladder = &job->workshop->atlases;
    Round round = cube_round(job->search.lower_bound);
    if (job->progress.bound != round.bound || job->progress.tasks != round.tasks)
        job->progress = (Progress){.bound = round.bound, .tasks = round.tasks};
    job->first_task = job->progress.settled;
    begin(job, seconds);
    Ending ending = run_round(job, &round);
    job->seconds += clock_now() - job->start;

    double nodes = (double)(job->search.nodes - job->nodes_before);
    ladder->spent += seconds_for(job, nodes);
    if (ending == SEARCH_EXHAUSTED) {
        if (!job->first_task && nodes >= TELLING_NODES)
            job->breadth = nodes / usual_nodes(ladder->tier, round.bound);
        job->search.lower_bound++;
    }
    if (ending == SEARCH_EXHAUSTED || ending == SEARCH_FOUND) job->progress = (Progress){0};
    return ending;
}
