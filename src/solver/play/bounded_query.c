#include "solver/play/bounded_query.h"

#include "os/clock.h"
#include "solver/solve/batch.h"

/* The budget's allowance for short-lived scratch covers this much. */
enum { FREE_BYTES = 1 << 20 };

void query_release(Query *query) {
    free(query->board);
    free(query->goal);
    moves_free(&query->moves);
}

/* The teaching methods prove too little, and their heuristics suit only them. */
void oracle_open(Oracle *oracle, Workshop *workshop, const Options *options,
                 const Question *question, Watch *watch, double deadline) {
    *oracle = (Oracle){workshop, *options, question, watch, deadline, .task = "searching"};
    if (options->method <= METHOD_IDA) return;
    oracle->options.method = METHOD_AUTO;
    oracle->options.heuristic = NULL;
}

Result *oracle_close(Oracle *oracle, Result *result) {
    oracle->workshop->shelf.budget.table_bytes += (double)oracle->reserved;
    if (!oracle->failed) return result;
    loyd_result_free(result);
    return oracle->failure;
}

static void give_up(Oracle *oracle, Result *failure) {
    if (oracle->failed)
        loyd_result_free(failure);
    else
        oracle->failure = failure;
    oracle->failed = true;
}

static void fail(Oracle *oracle, const Error *error) {
    give_up(oracle, result_error(oracle->question->entry->source, error));
}

bool oracle_no_memory(Oracle *oracle) {
    Error error;
    fail_memory(&error);
    fail(oracle, &error);
    return false;
}

bool oracle_stopped(Oracle *oracle) {
    double now = clock_now();
    if (now >= oracle->watch->next_report) watch_task(oracle->watch, "%s", oracle->task);
    return watch_poll(oracle->watch) || oracle->failed || now >= oracle->deadline;
}

bool oracle_reserve(Oracle *oracle, size_t bytes) {
    if (oracle->reserved + bytes > FREE_BYTES &&
        (double)bytes > workshop_spare_bytes(oracle->workshop))
        return false;
    oracle->reserved += bytes;
    oracle->workshop->shelf.budget.table_bytes -= (double)bytes;
    return true;
}

static Ladder *ladder_for(Oracle *oracle, const Query *query) {
    Metric metric = oracle->question->metric;
    Error error;
    fail_memory(&error);
    Ladder *ladder = NULL;
    if (query->guide == GUIDE_PLAIN) {
        ladder = ladder_new(query->goal->shape, query->goal->blank, metric, NULL);
        if (ladder) ladder->rung_count = 1;
    } else {
        const char *heuristic = query->guide == GUIDE_ASKED ? oracle->options.heuristic : NULL;
        ladder = workshop_ladder(oracle->workshop, query->goal, metric, heuristic, &error);
    }
    if (!ladder) fail(oracle, &error);
    return ladder;
}

/* True if it takes no search. Otherwise the ceiling is above 0, as a search needs it to be, and the
 * bound has the parity of every solution, as an iteration does. */
static bool settle_at_once(Query *query, Metric metric) {
    const Board *board = query->board;
    bool solved = board_equal(board, query->goal);
    if (query->lower_bound <= 0) query->lower_bound = !solved;
    if (metric == METRIC_STM)
        query->lower_bound +=
            (query->lower_bound + shape_distance(board->shape, board->blank, query->goal->blank)) %
            2;
    query->reply = query->lower_bound > query->ceiling ? REPLY_NO
                   : solved                            ? REPLY_YES
                                                       : REPLY_UNKNOWN;
    return query->reply != REPLY_UNKNOWN;
}

/* The job borrows the query's boards. */
static bool open_job(Oracle *oracle, Query *query, Job *job) {
    if (!query->board || !query->goal) return oracle_no_memory(oracle);
    if (settle_at_once(query, oracle->question->metric)) return false;
    Ladder *ladder = ladder_for(oracle, query);
    if (!ladder) return false;
    *job = (Job){.question = *oracle->question,
                 .search = {.lower_bound = query->lower_bound, .ceiling = query->ceiling},
                 .effort = query->effort,
                 .query = true};
    job->question.board = query->board;
    job->question.goal = query->goal;
    job_enlist(job, ladder);
    return true;
}

static void take_reply(Oracle *oracle, Query *query, Job *job) {
    Error error;
    query->lower_bound = job->search.lower_bound;
    if (job->failed) {
        give_up(oracle, job->refusal);
        job->refusal = NULL;
    } else if (search_past_ceiling(&job->search)) {
        query->reply = REPLY_NO;
    } else if (job->done && job->ending == SEARCH_NO_MEMORY) {
        oracle_no_memory(oracle);
    } else if (job->done && job->ending == SEARCH_FOUND) {
        if (!job_replay(job, &error)) fail(oracle, &error);
        query->reply = REPLY_YES;
        query->moves = job->search.moves;
        job->search.moves = (Moves){0};
    }
}

static void close_job(Job *job, Guide guide) {
    job->question.goal = NULL;
    job_close(job);
    if (guide == GUIDE_PLAIN) ladder_free(job->ladder);
}

static void run_jobs(Oracle *oracle, Job *jobs, size_t count) {
    Batch batch = {.workshop = oracle->workshop,
                   .options = &oracle->options,
                   .watch = oracle->watch,
                   .deadline = oracle->deadline,
                   .task = oracle->task};
    double start = clock_now();
    if (!oracle->failed) batch_run(&batch, jobs, count);
    double passed = clock_now() - start;
    double searched = 0;
    for (size_t i = 0; i < count; i++) {
        oracle->nodes += jobs[i].search.nodes;
        searched += jobs[i].seconds;
    }
    oracle->seconds += searched < passed ? searched : passed;
}

bool oracle_ask(Oracle *oracle, Query *queries, size_t count) {
    if (!count) return true;
    if (oracle_stopped(oracle)) return false;
    Job *jobs = calloc(count, sizeof *jobs);
    if (!jobs) return oracle_no_memory(oracle);
    Query *askers[MAX_QUERIES];
    size_t opened = 0;
    for (size_t i = 0; i < count; i++)
        if (open_job(oracle, &queries[i], &jobs[opened])) askers[opened++] = &queries[i];
    run_jobs(oracle, jobs, opened);
    bool known = true;
    for (size_t i = 0; i < opened; i++) {
        take_reply(oracle, askers[i], &jobs[i]);
        close_job(&jobs[i], askers[i]->guide);
        known &= askers[i]->reply != REPLY_UNKNOWN;
    }
    free(jobs);
    return known && !oracle->failed;
}
