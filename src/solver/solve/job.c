#include "solver/solve/job.h"

#include <math.h>

#include "search/large/fallback.h"
#include "solver/result/limit.h"
#include "solver/solve/method.h"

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

void job_open(Job *job, Workshop *workshop, const Options *options, const Entry *entry) {
    *job = (Job){.done = true};
    job->refusal = question_open(&job->question, options, entry);
    if (job->refusal) {
        job->question = (Question){0};
        return;
    }
    Error error;
    fail_memory(&error);
    const Board *goal = job->question.goal;
    Ladder *ladder = workshop && method_suits(options, &job->question, &error)
                         ? workshop_ladder(workshop, goal, job->question.metric,
                                           method_heuristic(options), &error)
                         : NULL;
    if (!ladder) {
        job->refusal = result_error(entry->source, &error);
    } else if (!question_solvable(&job->question)) {
        job->refusal = question_refusal(&job->question);
    } else {
        job->limit = job_time_limit(options, job->question.board->shape);
        job_enlist(job, ladder);
    }
}

void job_enlist(Job *job, Ladder *ladder) {
    job->ladder = ladder;
    job->done = false;
    ladder->waiting++;
}

bool job_is_anytime(const Job *job, const Options *options) {
    return shape_cells(job->question.board->shape) > ALWAYS_PROVEN_CELLS &&
           options->method == METHOD_AUTO && !job->ladder->named && job_has_fallback(job, options);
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
    Position *position = position_new(job->question.board, job->question.goal);
    bool done = position && fallback_search(position, job->question.metric, seconds, &job->search);
    free(position);
    return done;
}

void job_finish(Job *job, Ending ending) {
    job->ending = ending;
    job->ladder->waiting--;
    job->ladder->boards++;
    job->done = true;
}

void job_fail(Job *job, const Error *error) {
    job->failed = true;
    job->refusal = result_error(job->question.entry->source, error);
    job_finish(job, SEARCH_STOPPED);
}

bool job_replay(const Job *job, Error *error) {
    const Moves *moves = &job->search.moves;
    Board *board = board_copy(job->question.board);
    if (!board) return fail_memory(error);
    bool solves =
        moves_play(moves, board) == moves->count && board_equal(board, job->question.goal);
    free(board);
    if (solves && metric_length(job->question.metric, moves) >= (size_t)job->search.lower_bound)
        return true;
    return fail_replay(error);
}

/* The best solution in the time given is an answer, unless only a proven one will do. */
static Result *verdict(const Job *job, const Options *options, const char *reason, bool has_moves) {
    bool optimal =
        metric_length(job->question.metric, &job->search.moves) == (size_t)job->search.lower_bound;
    bool answered = has_moves && (optimal || (job->done && !options->optimal));
    Result *result = answered ? question_result(&job->question, LOYD_OK, "solved")
                              : question_limit(&job->question, reason ? reason : "unproven");
    if (!has_moves) return result;
    question_add_moves(&job->question, result, &job->search.moves, options->show);
    result_truth(result, "optimal", optimal);
    return result;
}

Result *job_answer(Job *job, const Options *options) {
    Result *result = job->refusal;
    job->refusal = NULL;
    if (result) return result;
    const char *reason = limit_reason(job->ending, !job->done);
    bool has_moves = !reason || job->search.moves.count;
    Error error;
    bool out_of_memory = !reason && job->ending == SEARCH_NO_MEMORY;
    if (out_of_memory) fail_memory(&error);
    if (out_of_memory || (has_moves && !job_replay(job, &error)))
        return result_error(job->question.entry->source, &error);
    result = verdict(job, options, reason, has_moves);
    result_integer(result, "lower_bound", job->search.lower_bound);
    result_integer(result, "nodes", (int64_t)job->search.nodes);
    result_real(result, "seconds", job->seconds);
    method_report(options->method, &job->question, &job->search, !reason, result);
    return result;
}

void job_close(Job *job) {
    if (!job->done) job->ladder->waiting--;
    loyd_result_free(job->refusal);
    moves_free(&job->search.moves);
    question_close(&job->question);
}
