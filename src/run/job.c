#include "run/job.h"

#include <stdlib.h>

#include "graph/limit.h"
#include "graph/method.h"

void job_start(Job *job, TablePolicy *policy) {
    job->policy = policy;
    job->done = false;
    policy->waiting++;
}

void job_follow(Job *job, const Strategy *strategy) {
    job->search.counted = strategy_method(strategy)->supports & WITH_COUNTS;
    if (!job->search.counted) job->max_nodes = strategy->max_nodes;
    if (job->search.counted || job->max_nodes) job->may = (Permits){0};
}

void job_finish(Job *job, SearchStatus status) {
    job->status = status;
    job->policy->waiting--;
    job->policy->jobs++;
    job->done = true;
}

void job_fail(Job *job, const Error *error) {
    job->failed = true;
    job->refusal = result_error(job->source, error);
    job_finish(job, SEARCH_STOPPED);
}

void job_close(Job *job) {
    if (!job->done) job->policy->waiting--;
    loyd_result_free(job->refusal);
    moves_free(&job->search.best);
    counts_release(&job->search.counts);
    if (job->instance) job->domain->free(job->instance);
}

void job_keep(Job *job, Moves *found) {
    Moves *best = &job->search.best;
    if (found->count && (!best->count || job->domain->length(job, found) < job_length(job))) {
        Moves longer = *best;
        *best = *found;
        *found = longer;
    }
    moves_free(found);
}

bool job_is_proven(const Job *job) {
    if (job->search.best.count) return job_length(job) <= (size_t)job->search.lower_bound;
    return job->done && job->status == SEARCH_FOUND;
}

bool job_replay(const Job *job, Error *error) {
    return job->domain->replay(job, error) &&
           (job_length(job) >= (size_t)job->search.lower_bound || fail_replay(error));
}

/* The best solution in the time given is an answer, unless only a proven one will do. */
static Result *search_result(const Job *job, const char *reason, bool has_moves) {
    const Domain *domain = job->domain;
    bool optimal = job_length(job) == (size_t)job->search.lower_bound;
    bool will_do = job->done && !job->schedule.must_prove && job->status != SEARCH_NODE_LIMIT;
    bool answered = has_moves && (optimal || will_do);
    Result *result = answered ? domain->result(job, LOYD_OK, "solved")
                              : domain->result(job, LOYD_LIMIT, "limit");
    if (!answered) result_text(result, "reason", reason ? reason : "unproven");
    if (has_moves) {
        domain->add_moves(job, result);
        result_truth(result, "optimal", optimal);
    }
    result_integer(result, "lower_bound", job->search.lower_bound);
    result_integer(result, "nodes", (int64_t)job->search.nodes);
    if (job->search.counted) counts_report(&job->search.counts, result);
    result_real(result, "seconds", job->seconds);
    if (job->device) result_text(result, "device", job->device);
    if (domain->add_details) domain->add_details(job, result);
    return result;
}

Result *job_answer(Job *job) {
    Result *refusal = job->refusal;
    job->refusal = NULL;
    if (refusal || !job->policy || job->failed) return refusal;
    const char *reason = limit_reason(job->status, !job->done);
    bool has_moves = !reason || job->search.best.count;
    Error error;
    bool out_of_memory = !reason && job->status == SEARCH_NO_MEMORY;
    if (out_of_memory) fail_memory(&error);
    if (out_of_memory || (has_moves && !job_replay(job, &error)))
        return result_error(job->source, &error);
    return search_result(job, reason, has_moves);
}
