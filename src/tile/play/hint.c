#include "tile/play/hint.h"

#include <math.h>

#include "os/clock.h"
#include "tile/large/downhill.h"
#include "tile/play/first_moves.h"
#include "tile/play/plan.h"

typedef struct {
    Job *job;
    const Position *position;
    Moves *plan; /* the solver's */
    const Cache *cache;
    bool persists; /* the cache has plans from before */
    bool saves;    /* hints without a time limit are proven, and start no folder of plans */
} Hint;

/* Gives the job the plans for its board. Returns whether the solver's own was one. */
static bool recall(const Hint *hint) {
    Metric metric = hint->job->instance.metric;
    Moves own = plan_resume(hint->plan, metric, hint->position);
    Moves saved = hint->persists ? plan_load(hint->cache, metric, hint->position) : (Moves){0};
    bool held = own.count > 0;
    metric_keep_shorter(metric, &hint->job->search.moves, &own);
    metric_keep_shorter(metric, &hint->job->search.moves, &saved);
    return held;
}

/* Makes the job's solution the plan. Returns whether it was saved too. */
static bool keep(const Hint *hint) {
    const Job *job = hint->job;
    moves_free(hint->plan);
    moves_copy(hint->plan, &job->search.moves);
    return hint->saves &&
           plan_save(hint->cache, job->instance.metric, hint->position, &job->search.moves);
}

/* Chooses the job's solution, and lists the best moves. Returns whether the list is complete. */
static bool advise(const Hint *hint, BoundedQuery *bounded_query, FirstMoves *best) {
    Job *job = hint->job;
    Search *search = &job->search;
    bool held = recall(hint);
    if (!search->moves.count && !job_fall_back(job, 0))
        return bounded_query_no_memory(bounded_query);
    if (!search->moves.count) return true;

    if (job_is_proven(job)) {
        bool complete = first_moves_find(best, bounded_query, &search->moves, true);
        keep(hint);
        return complete;
    }
    bool saved = keep(hint);
    if (!held && !(saved && hint->persists)) {
        if (!downhill_search(hint->position, job->instance.metric, search))
            return bounded_query_no_memory(bounded_query);
        keep(hint);
    }
    return first_moves_find(best, bounded_query, &search->moves, false);
}

Result *hint_answer(const Batch *batch, Job *job, Moves *plan) {
    if (!job->policy || job->failed) return job_answer(job, batch->options);
    BoundedQuery bounded_query;
    bounded_query_open(&bounded_query, batch->resources, batch->options, &job->instance,
                       batch->watch, clock_now() + job->limit - job->used);
    Position *position = position_new(job->instance.board, job->instance.goal);
    const Cache *cache = batch->resources->tables.cache;
    bool persists = plans_persist(cache);
    Hint hint = {job, position, plan, cache, persists, .saves = persists || isfinite(job->limit)};
    FirstMoves best = {0};
    bool complete =
        position ? advise(&hint, &bounded_query, &best) : bounded_query_no_memory(&bounded_query);
    free(position);
    job->search.nodes += bounded_query.nodes;
    job->seconds += bounded_query.seconds;

    /* The queries' options have no teaching method, whose fields would tell of another solution. */
    Result *result = job_answer(job, &bounded_query.options);
    Result *answer = loyd_has(result, "error") ? NULL : result;
    Result *list = result_list(answer, "best");
    for (size_t i = 0; i < best.count; i++) result_own_text(list, NULL, best.texts[i]);
    result_truth(answer, "complete", complete);
    return bounded_query_close(&bounded_query, result);
}
