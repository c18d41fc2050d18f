#include "run/job.h"

#include <math.h>

#include "graph/limit.h"
#include "tile/large/fallback.h"
#include "tile/solve/method.h"

/* Larger boards may take too long to prove, so they have a time limit unless told otherwise. */
enum { ALWAYS_PROVEN_CELLS = 16, DEFAULT_SECONDS = 5 };

/* Of the time limit. The least is what the narrowest beam takes on a small board, which gains
 * little from more than the most. */
static const double FALLBACK_SHARE = 0.25;
static const double LEAST_FALLBACK_SECONDS = 0.7e-3, MOST_FALLBACK_SECONDS = 0.05;

double job_time_limit(const Options *options, Shape shape) {
    if (options->has_time) return options->time;
    return options->optimal || shape_cells(shape) <= ALWAYS_PROVEN_CELLS ? INFINITY
                                                                         : DEFAULT_SECONDS;
}

void job_open(Job *job, Resources *resources, const Options *options, const Entry *entry) {
    *job = (Job){.done = true};
    job->refusal = instance_open(&job->instance, options, entry);
    if (job->refusal) {
        job->instance = (Instance){0};
        return;
    }
    Error error;
    fail_memory(&error);
    const Board *goal = job->instance.goal;
    TablePolicy *policy = resources && method_suits(options, &job->instance, &error)
                              ? resources_table_policy(resources, goal, job->instance.metric,
                                                       method_heuristic(options), &error)
                              : NULL;
    if (!policy) {
        job->refusal = result_error(entry->source, &error);
    } else if (!instance_solvable(&job->instance)) {
        job->refusal = instance_refusal(&job->instance);
    } else {
        job->limit = job_time_limit(options, job->instance.board->shape);
        job_set_policy(job, policy);
    }
}

void job_set_policy(Job *job, TablePolicy *policy) {
    job->policy = policy;
    job->done = false;
    policy->waiting++;
}

bool job_is_anytime(const Job *job, const Options *options) {
    return shape_cells(job->instance.board->shape) > ALWAYS_PROVEN_CELLS &&
           options->method == METHOD_AUTO && !job->policy->named && job_has_fallback(job, options);
}

bool job_has_fallback(const Job *job, const Options *options) {
    return options->method <= METHOD_IDA && !options->alone && !job->query && !job->search.observer;
}

double job_fallback_seconds(const Job *job, const Options *options) {
    if (!job_has_fallback(job, options) || job_is_anytime(job, options)) return 0;
    double seconds = job->limit * FALLBACK_SHARE;
    if (seconds < LEAST_FALLBACK_SECONDS) return LEAST_FALLBACK_SECONDS;
    return seconds < MOST_FALLBACK_SECONDS ? seconds : MOST_FALLBACK_SECONDS;
}

bool job_fall_back(Job *job, double seconds) {
    Position *position = position_new(job->instance.board, job->instance.goal);
    bool done = position && fallback_search(position, job->instance.metric, seconds, &job->search);
    free(position);
    return done;
}

void job_finish(Job *job, SearchStatus status) {
    job->status = status;
    job->policy->waiting--;
    job->policy->boards++;
    job->done = true;
}

void job_fail(Job *job, const Error *error) {
    job->failed = true;
    job->refusal = result_error(job->instance.entry->source, error);
    job_finish(job, SEARCH_STOPPED);
}

bool job_replay(const Job *job, Error *error) {
    const Moves *moves = &job->search.moves;
    Board *board = board_copy(job->instance.board);
    if (!board) return fail_memory(error);
    bool solves =
        moves_play(moves, board) == moves->count && board_equal(board, job->instance.goal);
    free(board);
    if (solves && metric_length(job->instance.metric, moves) >= (size_t)job->search.lower_bound)
        return true;
    return fail_replay(error);
}

/* The best solution in the time given is an answer, unless only a proven one will do. */
static Result *search_result(const Job *job, const Options *options, const char *reason,
                             bool has_moves) {
    bool optimal =
        metric_length(job->instance.metric, &job->search.moves) == (size_t)job->search.lower_bound;
    bool answered = has_moves && (optimal || (job->done && !options->optimal));
    Result *result = answered ? instance_result(&job->instance, LOYD_OK, "solved")
                              : instance_limit(&job->instance, reason ? reason : "unproven");
    if (!has_moves) return result;
    instance_add_moves(&job->instance, result, &job->search.moves, options->show);
    result_truth(result, "optimal", optimal);
    return result;
}

Result *job_answer(Job *job, const Options *options) {
    Result *result = job->refusal;
    job->refusal = NULL;
    if (result) return result;
    const char *reason = limit_reason(job->status, !job->done);
    bool has_moves = !reason || job->search.moves.count;
    Error error;
    bool out_of_memory = !reason && job->status == SEARCH_NO_MEMORY;
    if (out_of_memory) fail_memory(&error);
    if (out_of_memory || (has_moves && !job_replay(job, &error)))
        return result_error(job->instance.entry->source, &error);
    result = search_result(job, options, reason, has_moves);
    result_integer(result, "lower_bound", job->search.lower_bound);
    result_integer(result, "nodes", (int64_t)job->search.nodes);
    result_real(result, "seconds", job->seconds);
    method_report(options->method, &job->instance, &job->search, !reason, result);
    return result;
}

void job_close(Job *job) {
    if (!job->done) job->policy->waiting--;
    loyd_result_free(job->refusal);
    moves_free(&job->search.moves);
    instance_close(&job->instance);
}
