#include "tile/play/bounded_query.h"

#include "os/clock.h"
#include "run/batch.h"
#include "tile/solve/tile_domain.h"

/* The budget's allowance for short-lived scratch covers this much. */
enum { FREE_BYTES = 1 << 20 };

void query_release(Query *query) {
    free(query->board);
    free(query->goal);
    moves_free(&query->moves);
}

/* The classroom's methods prove too little, and their heuristics suit only them. */
void bounded_query_open(BoundedQuery *bounded_query, Resources *resources, const Method *method,
                        const char *heuristic, const Instance *instance, Watch *watch,
                        double deadline) {
    bool suits = method->supports & WITH_CEILING;
    *bounded_query = (BoundedQuery){resources,
                                    suits ? method : &methods[METHOD_AUTO],
                                    suits ? heuristic : NULL,
                                    instance,
                                    watch,
                                    deadline,
                                    .task = "searching"};
}

void bounded_query_follow(BoundedQuery *bounded_query, const Batch *batch, const Job *job) {
    const TileJob *board = tile_job(job);
    bounded_query_open(bounded_query, batch->resources, board->method, board->heuristic,
                       &board->instance, batch->watch, clock_now() + schedule_left(&job->schedule));
}

Result *bounded_query_close(BoundedQuery *bounded_query, Result *result) {
    bounded_query->resources->tables.budget.table_bytes += (double)bounded_query->reserved;
    if (!bounded_query->failed) return result;
    loyd_result_free(result);
    return bounded_query->failure;
}

static void give_up(BoundedQuery *bounded_query, Result *failure) {
    if (bounded_query->failed)
        loyd_result_free(failure);
    else
        bounded_query->failure = failure;
    bounded_query->failed = true;
}

static void fail(BoundedQuery *bounded_query, const Error *error) {
    give_up(bounded_query, result_error(bounded_query->instance->entry->source, error));
}

bool bounded_query_no_memory(BoundedQuery *bounded_query) {
    Error error;
    fail_memory(&error);
    fail(bounded_query, &error);
    return false;
}

bool bounded_query_stopped(BoundedQuery *bounded_query) {
    double now = clock_now();
    if (now >= bounded_query->watch->next_report)
        watch_task(bounded_query->watch, "%s", bounded_query->task);
    return watch_poll(bounded_query->watch) || bounded_query->failed ||
           now >= bounded_query->deadline;
}

bool bounded_query_reserve(BoundedQuery *bounded_query, size_t bytes) {
    if (bounded_query->reserved + bytes > FREE_BYTES &&
        (double)bytes > resources_spare_bytes(bounded_query->resources))
        return false;
    bounded_query->reserved += bytes;
    bounded_query->resources->tables.budget.table_bytes -= (double)bytes;
    return true;
}

static TilePolicy *policy_for(BoundedQuery *bounded_query, const Query *query) {
    Metric metric = bounded_query->instance->metric;
    const char *heuristic =
        query->heuristic == HEURISTIC_AS_ASKED ? bounded_query->heuristic : NULL;
    Error error;
    fail_memory(&error);
    TilePolicy *policy =
        query->heuristic == HEURISTIC_WITHOUT_TABLES
            ? tile_policy_without_tables(query->goal, metric)
            : tile_policy_for(bounded_query->resources, query->goal, metric, heuristic, &error);
    if (!policy) fail(bounded_query, &error);
    return policy;
}

/* True if it takes no search. Otherwise the ceiling is above 0, as a search needs it to be, and the
 * bound has the parity of every solution, as an iteration does. */
static bool settle_at_once(Query *query, const Instance *instance) {
    const Board *board = query->board;
    bool solved = board_equal(board, query->goal);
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
static bool open_job(BoundedQuery *bounded_query, Query *query, Job *job) {
    if (!query->board || !query->goal) return bounded_query_no_memory(bounded_query);
    if (settle_at_once(query, bounded_query->instance)) return false;
    Instance instance = *bounded_query->instance;
    instance.board = query->board;
    instance.goal = query->goal;
    TilePolicy *policy = policy_for(bounded_query, query);
    if (!policy) return false;
    if (!tile_job_open_exact(job, &instance, bounded_query->method, policy)) {
        if (query->heuristic == HEURISTIC_WITHOUT_TABLES) table_policy_free(&policy->base);
        return bounded_query_no_memory(bounded_query);
    }
    job->search.lower_bound = query->lower_bound;
    job->search.ceiling = query->ceiling;
    job->max_nodes = query->max_nodes;
    job->may.split &= !query->max_nodes;
    return true;
}

static void take_reply(BoundedQuery *bounded_query, Query *query, Job *job) {
    Error error;
    query->lower_bound = job->search.lower_bound;
    if (job->failed) {
        give_up(bounded_query, job->refusal);
        job->refusal = NULL;
    } else if (search_past_ceiling(&job->search)) {
        query->reply = REPLY_NO;
    } else if (job->done && job->status == SEARCH_NO_MEMORY) {
        bounded_query_no_memory(bounded_query);
    } else if (job->done && job->status == SEARCH_FOUND) {
        if (!job_replay(job, &error)) fail(bounded_query, &error);
        query->reply = REPLY_YES;
        query->moves = job->search.best;
        job->search.best = (Moves){0};
    }
}

static void close_job(Job *job, HeuristicChoice heuristic) {
    tile_job(job)->instance.goal = NULL;
    job_close(job);
    if (heuristic == HEURISTIC_WITHOUT_TABLES) table_policy_free(job->policy);
}

static void run_jobs(BoundedQuery *bounded_query, Job *jobs, size_t count) {
    Batch batch = {.resources = bounded_query->resources,
                   .watch = bounded_query->watch,
                   .deadline = bounded_query->deadline,
                   .task = bounded_query->task};
    double start = clock_now();
    if (!bounded_query->failed) batch_run(&batch, jobs, count);
    double passed = clock_now() - start;
    double searched = 0;
    for (size_t i = 0; i < count; i++) {
        bounded_query->nodes += jobs[i].search.nodes;
        searched += jobs[i].seconds;
    }
    bounded_query->seconds += searched < passed ? searched : passed;
}

bool bounded_query_ask(BoundedQuery *bounded_query, Query *queries, size_t count) {
    if (!count) return true;
    if (bounded_query_stopped(bounded_query)) return false;
    Job *jobs = calloc(count, sizeof *jobs);
    if (!jobs) return bounded_query_no_memory(bounded_query);
    Query *askers[MAX_QUERIES];
    size_t opened = 0;
    for (size_t i = 0; i < count; i++)
        if (open_job(bounded_query, &queries[i], &jobs[opened])) askers[opened++] = &queries[i];
    run_jobs(bounded_query, jobs, opened);
    bool known = true;
    for (size_t i = 0; i < opened; i++) {
        take_reply(bounded_query, askers[i], &jobs[i]);
        close_job(&jobs[i], askers[i]->heuristic);
        known &= askers[i]->reply != REPLY_UNKNOWN;
    }
    free(jobs);
    return known && !bounded_query->failed;
}
