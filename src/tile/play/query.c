#include "tile/play/query.h"

#include <math.h>

#include "graph/limit.h"
#include "os/clock.h"
#include "run/batch.h"
#include "tile/solve/labelled_policy.h"
#include "tile/solve/tile_domain.h"

/* The budget's allowance for short-lived scratch covers this much. */
enum { FREE_BYTES = 1 << 20 };

Query query_of(const Instance *instance, const Board *board, int lower_bound, int ceiling) {
    return (Query){board_copy(board), board_copy(instance->goal), ceiling, lower_bound,
                   .rules = instance->rules};
}

Query query_of_position(const Instance *instance, const Position *position, int ceiling) {
    Query query = query_of(instance, instance->goal, 0, ceiling);
    if (query.board) position_lay(position, query.board, instance->goal);
    return query;
}

void query_release(Query *query) {
    free(query->board);
    free(query->goal);
    moves_free(&query->moves);
}

/* The classroom's methods prove too little, and their heuristics suit only them. */
void query_runner_open(QueryRunner *runner, Resources *resources, const Method *method,
                       const char *heuristic, const Instance *instance, Monitor *monitor,
                       double deadline) {
    bool suits = method->supports & WITH_CEILING;
    *runner = (QueryRunner){resources,
                            suits ? method : &methods[METHOD_AUTO],
                            suits ? heuristic : NULL,
                            instance,
                            monitor,
                            deadline,
                            INFINITY,
                            .task = "searching"};
}

void query_runner_follow(QueryRunner *runner, const Batch *batch, const Job *job) {
    const TileJob *board = tile_job(job);
    query_runner_open(runner, batch->resources, board->method, board->heuristic, &board->instance,
                      batch->monitor, clock_now() + schedule_left(&job->schedule));
    runner->nodes = job->search.nodes;
    runner->max_nodes = board->strategy.general.max_nodes;
}

Result *query_runner_close(QueryRunner *runner, Result *result) {
    runner->resources->tables.budget.table_bytes += (double)runner->reserved;
    if (!runner->failed) return result;
    loyd_result_free(result);
    return runner->failure;
}

void query_runner_give_up(QueryRunner *runner, Result *failure) {
    if (runner->failed)
        loyd_result_free(failure);
    else
        runner->failure = failure;
    runner->failed = true;
}

static void fail(QueryRunner *runner, const Error *error) {
    query_runner_give_up(runner, result_error(runner->instance->entry->source, error));
}

bool query_runner_no_memory(QueryRunner *runner) {
    Error error;
    fail_memory(&error);
    fail(runner, &error);
    return false;
}

bool query_runner_stopped(QueryRunner *runner) {
    double now = clock_now();
    if (now >= runner->monitor->next_report) monitor_task(runner->monitor, "%s", runner->task);
    return monitor_poll(runner->monitor) || runner->failed || now >= runner->deadline ||
           (runner->max_nodes && runner->nodes >= runner->max_nodes);
}

bool query_runner_reserve(QueryRunner *runner, size_t bytes) {
    if (runner->reserved + bytes > FREE_BYTES &&
        (double)bytes > resources_spare_bytes(runner->resources))
        return false;
    runner->reserved += bytes;
    runner->resources->tables.budget.table_bytes -= (double)bytes;
    return true;
}

static TablePolicy *policy_for(QueryRunner *runner, const Query *query, Error *error) {
    Metric metric = runner->instance->metric;
    bool own = query->heuristic == HEURISTIC_WITHOUT_TABLES;
    const char *heuristic = query->heuristic == HEURISTIC_AS_ASKED ? runner->heuristic : NULL;
    fail_memory(error);
    if (query->rules)
        return (TablePolicy *)(own ? labelled_policy_without_tables(query->rules, metric)
                                   : labelled_policy_for(runner->resources, query->rules, metric));
    return (TablePolicy *)(own ? tile_policy_without_tables(query->goal, metric)
                               : tile_policy_for(runner->resources, query->goal, metric, heuristic,
                                                 error));
}

/* True if it takes no search. Otherwise the ceiling is above 0, as a search needs it to be, and the
 * bound has the parity of every solution, as an iteration does. */
static bool settle_at_once(Query *query, const Instance *instance) {
    const Board *board = query->board;
    bool solved = instance_is_solved(instance, board);
    if (query->lower_bound <= 0) query->lower_bound = !solved;
    if (instance_one_parity(instance))
        query->lower_bound +=
            (query->lower_bound + shape_distance(board->shape, board->blank, query->goal->blank)) %
            2;
    query->reply = query->lower_bound > query->ceiling ? REPLY_NO
                   : solved                            ? REPLY_YES
                                                       : REPLY_UNKNOWN;
    return query->reply != REPLY_UNKNOWN;
}

/* The job borrows the query's boards. */
static bool open_job(QueryRunner *runner, Query *query, Job *job) {
    if (!query->board || !query->goal) return query_runner_no_memory(runner);
    Instance instance = *runner->instance;
    instance.board = query->board;
    instance.goal = query->goal;
    instance.rules = (Rules *)query->rules;
    instance.goal_text = NULL;
    if (settle_at_once(query, &instance)) return false;
    Error error;
    TablePolicy *policy = policy_for(runner, query, &error);
    if (!policy) {
        fail(runner, &error);
        return false;
    }
    if (!tile_job_open_exact(job, &instance, runner->method, policy)) {
        if (query->heuristic == HEURISTIC_WITHOUT_TABLES) table_policy_free(policy);
        return query_runner_no_memory(runner);
    }
    job->search.lower_bound = query->lower_bound;
    job->search.ceiling = query->ceiling;
    job->schedule.limit = runner->query_seconds;
    job->max_nodes = runner->max_nodes ? runner->max_nodes - runner->nodes : query->max_nodes;
    job->may.split &= !job->max_nodes;
    return true;
}

static void take_reply(QueryRunner *runner, Query *query, Job *job) {
    Error error;
    query->lower_bound = job->search.lower_bound;
    if (job->failed) {
        query_runner_give_up(runner, job->refusal);
        job->refusal = NULL;
    } else if (search_past_ceiling(&job->search)) {
        query->reply = REPLY_NO;
    } else if (job->done && job->status == SEARCH_NO_MEMORY) {
        query_runner_no_memory(runner);
    } else if (job->done && job->status == SEARCH_FOUND) {
        if (!job_replay(job, &error)) fail(runner, &error);
        query->reply = REPLY_YES;
        query->moves = job->search.best;
        job->search.best = (Moves){0};
    } else {
        runner->limit = limit_reason(job->status, !job->done);
    }
}

static void close_job(Job *job, HeuristicChoice heuristic) {
    tile_job(job)->instance.goal = NULL;
    tile_job(job)->instance.rules = NULL;
    job_close(job);
    if (heuristic == HEURISTIC_WITHOUT_TABLES) table_policy_free(job->policy);
}

static void run_jobs(QueryRunner *runner, Job *jobs, size_t count) {
    Batch batch = {.resources = runner->resources,
                   .monitor = runner->monitor,
                   .deadline = isfinite(runner->deadline) ? runner->deadline : 0,
                   .task = runner->task};
    double start = clock_now();
    if (!runner->failed) batch_run(&batch, jobs, count);
    double passed = clock_now() - start;
    double searched = 0;
    for (size_t i = 0; i < count; i++) {
        runner->nodes += jobs[i].search.nodes;
        searched += jobs[i].seconds;
    }
    runner->seconds += searched < passed ? searched : passed;
}

bool query_runner_ask(QueryRunner *runner, Query *queries, size_t count) {
    if (!count) return true;
    if (query_runner_stopped(runner)) return false;
    Job *jobs = calloc(count, sizeof *jobs);
    Query **askers = calloc(count, sizeof(Query *));
    if (!jobs || !askers) query_runner_no_memory(runner);
    size_t opened = 0;
    for (size_t i = 0; jobs && askers && i < count; i++)
        if (open_job(runner, &queries[i], &jobs[opened])) askers[opened++] = &queries[i];
    run_jobs(runner, jobs, opened);
    bool known = true;
    for (size_t i = 0; i < opened; i++) {
        take_reply(runner, askers[i], &jobs[i]);
        close_job(&jobs[i], askers[i]->heuristic);
        known &= askers[i]->reply != REPLY_UNKNOWN;
    }
    free((void *)askers);
    free(jobs);
    return known && !runner->failed;
}
