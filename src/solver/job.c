#include "solver/job.h"

#include <math.h>

/* Larger boards may take too long to prove, so they have a time limit unless told otherwise. */
enum { ALWAYS_PROVEN_CELLS = 16, DEFAULT_SECONDS = 5 };

static double time_limit(const Options *options, Shape shape) {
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
    Ladder *ladder =
        workshop ? workshop_ladder(workshop, job->question.goal, options->heuristic, &error) : NULL;
    if (!ladder) {
        job->refusal = result_error(entry->source, &error);
    } else if (!question_solvable(&job->question)) {
        job->refusal = question_refusal(&job->question);
    } else {
        job->ladder = ladder;
        job->limit = time_limit(options, job->question.board->shape);
        job->done = false;
        ladder->waiting++;
    }
}

void job_finish(Job *job, Ending ending) {
    job->ending = ending;
    job->ladder->waiting--;
    job->ladder->boards++;
    job->done = true;
}

void job_fail(Job *job, const Error *error) {
    job->refusal = result_error(job->question.entry->source, error);
    job_finish(job, SEARCH_STOPPED);
}

static bool replay(const Job *job, Error *error) {
    const Moves *moves = &job->search.moves;
    Board *board = board_copy(job->question.board);
    if (!board) return fail_memory(error);
    bool solves =
        moves_play(moves, board) == moves->count && board_equal(board, job->question.goal);
    free(board);
    if (solves && moves->count == (size_t)job->search.lower_bound) return true;
    *error = (Error){FAULT_SYSTEM, "internal", "the search gave a solution that failed its replay"};
    return false;
}

static Result *with_counts(const Job *job, Result *result) {
    result_integer(result, "lower_bound", job->search.lower_bound);
    result_integer(result, "nodes", (int64_t)job->search.nodes);
    result_real(result, "seconds", job->seconds);
    return result;
}

Result *job_answer(Job *job, const Options *options) {
    Result *result = job->refusal;
    job->refusal = NULL;
    if (result) return result;
    if (!job->done || job->ending == SEARCH_STOPPED) {
        result = question_result(&job->question, LOYD_LIMIT, "limit");
        result_text(result, "reason", job->done ? "time" : "interrupted");
        return with_counts(job, result);
    }
    Error error;
    if (!(job->ending == SEARCH_FOUND ? replay(job, &error) : fail_memory(&error)))
        return result_error(job->question.entry->source, &error);
    result = question_result(&job->question, LOYD_OK, "solved");
    question_add_moves(&job->question, result, &job->search.moves, options->show);
    result_truth(result, "optimal", true);
    return with_counts(job, result);
}

void job_close(Job *job) {
    if (!job->done) job->ladder->waiting--;
    loyd_result_free(job->refusal);
    moves_free(&job->search.moves);
    if (job->question.goal) question_close(&job->question);
}
