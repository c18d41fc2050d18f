#include "solver/play/hint.h"

#include <math.h>

#include "os/clock.h"
#include "search/large/downhill.h"
#include "solver/play/first_moves.h"
#include "solver/play/plan.h"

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
    Metric metric = hint->job->question.metric;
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
           plan_save(hint->cache, job->question.metric, hint->position, &job->search.moves);
}

/* Chooses the job's solution, and lists the best moves. Returns whether the list is complete. */
static bool advise(const Hint *hint, Oracle *oracle, FirstMoves *best) {
    Job *job = hint->job;
    Search *search = &job->search;
    bool held = recall(hint);
    if (!search->moves.count && !job_fall_back(job, 0)) return oracle_no_memory(oracle);
    if (!search->moves.count) return true;

    if (job_is_proven(job)) {
        bool complete = first_moves_find(best, oracle, &search->moves, true);
        keep(hint);
        return complete;
    }
    bool saved = keep(hint);
    if (!held && !(saved && hint->persists)) {
        if (!downhill_search(hint->position, job->question.metric, search))
            return oracle_no_memory(oracle);
        keep(hint);
    }
    return first_moves_find(best, oracle, &search->moves, false);
}

Result *hint_answer(const Batch *batch, Job *job, Moves *plan) {
    if (!job->ladder || job->failed) return job_answer(job, batch->options);
    Oracle oracle;
    oracle_open(&oracle, batch->workshop, batch->options, &job->question, batch->watch,
                clock_now() + job->limit - job->used);
    Position *position = position_new(job->question.board, job->question.goal);
    const Cache *cache = batch->workshop->shelf.cache;
    bool persists = plans_persist(cache);
    Hint hint = {job, position, plan, cache, persists, .saves = persists || isfinite(job->limit)};
    FirstMoves best = {0};
    bool complete = position ? advise(&hint, &oracle, &best) : oracle_no_memory(&oracle);
    free(position);
    job->search.nodes += oracle.nodes;
    job->seconds += oracle.seconds;

    /* The oracle's options have no teaching method, whose fields would tell of another solution. */
    Result *result = job_answer(job, &oracle.options);
    Result *answer = loyd_has(result, "error") ? NULL : result;
    Result *list = result_list(answer, "best");
    for (size_t i = 0; i < best.count; i++) result_own_text(list, NULL, best.texts[i]);
    result_truth(answer, "complete", complete);
    return oracle_close(&oracle, result);
}
