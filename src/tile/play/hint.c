#include "tile/play/hint.h"

#include <math.h>

#include "tile/large/downhill.h"
#include "tile/path/arrival.h"
#include "tile/play/first_moves.h"
#include "tile/play/plan.h"
#include "tile/solve/tile_job.h"

typedef struct {
    Job *job;
    const Instance *instance;
    Moves *plan; /* the solver's */
    const Cache *cache;
    bool persists; /* the cache has plans from before */
    bool saves;    /* hints without a time limit are proven, and start no folder of plans */
} Hint;

/* Gives the job the plans for its board. Returns whether the solver's own was one. */
static bool recall(const Hint *hint) {
    Moves own = plan_resume(hint->plan, hint->instance);
    Moves saved = hint->persists ? plan_load(hint->cache, hint->instance) : (Moves){0};
    bool held = own.count > 0;
    job_keep(hint->job, &own);
    job_keep(hint->job, &saved);
    return held;
}

/* Makes the job's solution the plan. Returns whether it was saved too. */
static bool keep(const Hint *hint) {
    const Job *job = hint->job;
    moves_free(hint->plan);
    moves_copy(hint->plan, &job->search.best);
    return hint->saves && plan_save(hint->cache, hint->instance, &job->search.best);
}

/* Under rules the way down leads to one board that meets them, and may pass another first. */
static bool go_downhill(const Hint *hint) {
    const Instance *instance = hint->instance;
    Search *search = &hint->job->search;
    Position *position = tile_job_position(hint->job);
    bool done = position && downhill_search(position, instance->metric, search);
    free(position);
    if (done && instance->rules)
        search->best.count =
            arrival_steps(instance->rules, instance->metric, instance->board, &search->best);
    return done;
}

/* Chooses the job's solution, and lists the best moves. Returns whether the list is complete. */
static bool advise(const Hint *hint, QueryRunner *runner, FirstMoves *best) {
    Job *job = hint->job;
    Search *search = &job->search;
    bool held = !instance_is_solved(hint->instance, hint->instance->board) && recall(hint);
    if (!search->best.count && !job->domain->fall_back(job, 0))
        return query_runner_no_memory(runner);
    if (!search->best.count) return true;

    if (job_is_proven(job)) {
        bool complete = first_moves_find(best, runner, &search->best, true);
        keep(hint);
        return complete;
    }
    bool saved = keep(hint);
    if (!held && !(saved && hint->persists)) {
        if (!go_downhill(hint)) return query_runner_no_memory(runner);
        keep(hint);
    }
    return first_moves_find(best, runner, &search->best, false);
}

Result *hint_answer(const Batch *batch, Job *job, Moves *plan) {
    if (!job->policy || job->failed) return job_answer(job);
    QueryRunner runner;
    query_runner_follow(&runner, batch, job);
    const Cache *cache = batch->resources->tables.cache;
    bool persists = plans_persist(cache);
    Hint hint = {job,   runner.instance, plan,
                 cache, persists,        .saves = persists || isfinite(job->schedule.limit)};
    FirstMoves best = {0};
    bool complete = advise(&hint, &runner, &best);
    job->search.nodes = runner.nodes;
    job->seconds += runner.seconds;

    /* A classroom method's own fields would tell of another solution. */
    tile_job(job)->method = runner.method;
    job->search.counted = false;
    Result *result = job_answer(job);
    Result *answer = loyd_has(result, "error") ? NULL : result;
    Result *list = result_list(answer, "best");
    for (size_t i = 0; i < best.count; i++) result_own_text(list, NULL, best.texts[i]);
    result_truth(answer, "complete", complete);
    return query_runner_close(&runner, result);
}
