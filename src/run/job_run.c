#include "run/job_run.h"

#include <math.h>

#include "os/clock.h"
#include "tile/solve/method.h"

/* Some ten milliseconds: less than this doesn't repay splitting a search. */
enum { HARD_NODES = 300000 };

/* Solutions this long are answered before more are made: threads find them faster than one thread
 * can print them, and the budget has no room for a backlog. */
enum { BULKY_STEPS = 1 << 15 };

typedef struct {
    Queue *queue;
    Job *job;
    int worker;
    Proof *proof; /* NULL unless it is one */
    size_t best;  /* the length of the job's best solution when alone, or 0 */
    bool improving;
    uint64_t first_nodes;
    double since;   /* the job's times are up to date until then */
    uint64_t nodes; /* and its table policy knows of this many */
} JobRun;

static void account(JobRun *run) {
    Job *job = run->job;
    TablePolicy *policy = job->policy;
    double now = clock_now();
    job->used += now - run->since;
    job->seconds += now - run->since;
    run->since = now;
    job->known_bound = job->search.lower_bound;
    if (run->improving || policy->level + 1 == policy->level_count) return;
    policy->nodes += job->search.nodes - run->nodes;
    run->nodes = job->search.nodes;
    int level_due = table_policy_choose(policy, queue_time_budget(run->queue, job));
    if (level_due > policy->level) {
        policy->due = level_due;
        queue_hold_up(run->queue, job);
    }
}

/* A board past 16 cells gains from a proof's preparations, and any other from threads that would
 * otherwise be idle. */
static bool has_turned_hard(const JobRun *run) {
    const Job *job = run->job;
    const Batch *batch = run->queue->batch;
    if (job->search.nodes - run->first_nodes < HARD_NODES || !job->policy->engine->kernel ||
        batch->options->method > METHOD_IDA || batch->options->alone || job->search.observer ||
        job->effort)
        return false;
    if (shape_cells(job->instance.board->shape) > WORD_CELLS) return true;
    return !batch->dispatched && 2 * job->policy->waiting <= (size_t)queue_threads(run->queue);
}

bool job_needs_all(const Job *job) {
    return job->schedule.due || (job->hard && job->policy->engine && job->policy->engine->kernel);
}

static bool is_spent(const Queue *queue, const Job *job) {
    return queue_seconds_left(queue, job) <= 0 || (job->effort && job->search.nodes >= job->effort);
}

static ScheduleInput schedule_input(const JobRun *run) {
    const Job *job = run->job;
    size_t best = job->alone ? run->best : metric_length(job->instance.metric, job_best(job));
    return (ScheduleInput){job->instance.metric,
                           job->limit,
                           job->used,
                           job->search.nodes,
                           best,
                           job->search.lower_bound,
                           run->queue->batch->options->optimal};
}

/* If so, the job waits for all threads. */
static bool takes_turn(const JobRun *run) {
    Job *job = run->job;
    if (!job_is_anytime(job, run->queue->batch->options)) return false;
    ScheduleInput input = schedule_input(run);
    job->schedule.due = schedule_wants_turn(&job->schedule, &input);
    if (job->schedule.due) queue_hold_up(run->queue, job);
    return job->schedule.due;
}

static bool proceed(void *context) {
    JobRun *run = context;
    Job *job = run->job;
    Queue *queue = run->queue;
    account(run);
    if (run->worker == 0) {
        queue_poll(queue, job, run->proof);
        run->since = clock_now(); /* a slow reader doesn't use up the board's time */
    }
    if (run->improving) return !is_spent(queue, job) && !queue->batch->watch->interrupted;
    if (job->schedule.due || takes_turn(run)) return false;
    if (!run->proof && has_turned_hard(run)) {
        job->hard = true;
        job->level = job->policy->level;
        job->progress = (Progress){.last_nodes = HARD_NODES / 2};
        if (!queue->batch->dispatched) queue_hold_up(queue, job);
        return false;
    }
    bool in_the_way = job->policy->due || job > queue->jobs + queue->held_up;
    return !is_spent(queue, job) && !in_the_way && !queue->batch->watch->interrupted;
}

static Position *begin(JobRun *run, Queue *queue, Job *job, int worker) {
    *run = (JobRun){queue,
                    job,
                    worker,
                    .first_nodes = job->search.nodes,
                    .since = clock_now(),
                    .nodes = job->search.nodes};
    job->begun = true;
    job->search.one_parity = job->instance.metric == METRIC_STM;
    job->search.proceed = proceed;
    job->search.context = run;
    return position_new(job->instance.board, job->instance.goal);
}

/* A large board whose proof runs out of memory goes on with its turns. */
static SearchStatus review_anytime(JobRun *run, SearchStatus status) {
    Job *job = run->job;
    if (job->search.moves.count && job_is_proven(job)) return SEARCH_FOUND;
    job->schedule.hopeless |= status == SEARCH_FULL;
    if (!job->schedule.hopeless) return status;
    return !is_spent(run->queue, job) && takes_turn(run) ? SEARCH_STOPPED : SEARCH_FULL;
}

/* For a search that ran out of time or memory. */
static SearchStatus fall_back(JobRun *run, SearchStatus status) {
    Job *job = run->job;
    const Batch *batch = run->queue->batch;
    if (!job_has_fallback(job, batch->options) || job->schedule.turns) return status;
    double kept = job_fallback_seconds(job, batch->options);
    double left = job->limit - job->used;
    if (!job_fall_back(job, left < kept ? left : kept)) return SEARCH_NO_MEMORY;
    run->improving = true; /* these nodes don't count toward tables */
    account(run);
    return job->search.moves.count && job_is_proven(job) ? SEARCH_FOUND : status;
}

/* Frees the position. */
static void end(JobRun *run, Position *position, SearchStatus status) {
    Job *job = run->job;
    const Batch *batch = run->queue->batch;
    job->search.context = NULL;
    account(run);
    if (position && job_is_anytime(job, batch->options)) status = review_anytime(run, status);
    free(position);
    bool spent = is_spent(run->queue, job);
    bool returned = job->hard && batch->dispatched;
    if (status == SEARCH_STOPPED && !spent && !returned) return;
    if (status == SEARCH_FULL || (status == SEARCH_STOPPED && spent))
        status = fall_back(run, status);
    if (job->search.moves.count >= BULKY_STEPS) queue_hold_up(run->queue, job);
    job_finish(job, status);
}

/* With a solution in hand, it is enough to look for a shorter one. */
static SearchStatus search_alone(JobRun *run, const Position *position) {
    Job *job = run->job;
    Search *search = &job->search;
    const Batch *batch = run->queue->batch;
    int ceiling = search->ceiling;
    run->best = metric_length(job->instance.metric, &search->moves);
    if (run->best && !ceiling) search->ceiling = (int)run->best - 1;
    job->aside = search->moves;
    search->moves = (Moves){0};
    job->alone = true;
    SearchStatus status =
        method_search(batch->options->method, job->policy->engine,
                      &batch->resources->workspaces[run->worker], position, search);
    job->alone = false;
    search->ceiling = ceiling;
    moves_free(status == SEARCH_FOUND ? &job->aside : &search->moves);
    if (status != SEARCH_FOUND) search->moves = job->aside;
    job->aside = (Moves){0};
    return run->best && job_is_proven(job) ? SEARCH_FOUND : status;
}

void job_run_alone(Queue *queue, Job *job, int worker) {
    JobRun run;
    Position *position = begin(&run, queue, job, worker);
    job->search.memory = resources_spare(queue->batch->resources, queue->threads);
    end(&run, position, position ? search_alone(&run, position) : SEARCH_NO_MEMORY);
}

static void run_improving(Queue *queue, Job *job) {
    Resources *resources = queue->batch->resources;
    Schedule *schedule = &job->schedule;
    JobRun run;
    Position *position = begin(&run, queue, job, 0);
    run.improving = true;
    ScheduleInput input = schedule_input(&run);
    BeamLimits limits = {job->instance.metric, .seconds = schedule_seconds(schedule, &input),
                         .threads = resources->tables.budget.threads};
    job->search.memory = resources_spare(resources, 1);
    bool done = position && portfolio_search(position, limits, &schedule->stats, &job->search);
    account(&run);
    schedule->seconds += job->used - input.used;
    schedule->turns++;
    schedule->due = false;
    end(&run, position, done ? SEARCH_STOPPED : SEARCH_NO_MEMORY);
}

static void run_proving(Queue *queue, Job *job) {
    Batch *batch = queue->batch;
    const TablePolicy *policy = job->policy;
    if (job->level != policy->level) job->progress = (Progress){0};
    job->level = policy->level;

    JobRun run;
    Position *position = begin(&run, queue, job, 0);
    Configs configs = {0};
    Proof proof = {.configs = &configs,
                   .search = &job->search,
                   .progress = &job->progress,
                   .watch = batch->watch,
                   .cluster = batch->cluster,
                   .total_threads = queue_threads(queue),
                   .plain = policy->named || batch->options->method == METHOD_IDA};
    run.proof = &proof;
    SearchStatus status = SEARCH_NO_MEMORY;
    batch->watch->deadline = run.since + queue_seconds_left(queue, job);
    if (position &&
        configs_init(&configs, batch->resources, position, &policy->levels[policy->level]))
        status = proof_run(&proof);
    batch->watch->deadline = INFINITY;
    job->seconds -= configs.seconds;
    configs_release(&configs);
    end(&run, position, status);
}

void job_run_together(Queue *queue, Job *job) {
    (job->schedule.due ? run_improving : run_proving)(queue, job);
}
