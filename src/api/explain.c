/* The public call that solves a board under observation. */
#include <string.h>

#include "api/method_fields.h"
#include "api/solving.h"
#include "tile/solve/tile_domain.h"
#include "tile/solve/trace.h"

/* Every step prints up to five boards, so this bounds the result at a few tens of megabytes. */
enum { DEFAULT_STEPS = 50, MAX_STEP_CELLS = 1000000 };

/* The options with the classroom's defaults. The copy borrows its text. */
static Options classroom_options(const Options *given) {
    Options options = *given;
    TileOptions *tile = &options.tile;
    Strategy *strategy = &tile->strategy;
    if (strategy->method == METHOD_AUTO)
        strategy->method = strategy->plain ? METHOD_IDA : METHOD_BRANCH_AND_BOUND;
    if (!tile->heuristic && strategy_method(strategy)->supports & WITH_STEERING)
        tile->heuristic = "misplaced";
    if (!options.steps) options.steps = DEFAULT_STEPS;
    return options;
}

static bool can_be_shown(const TileOptions *options, const Instance *instance, Error *error) {
    if (options->model.estimate)
        return fail_input(error, "heuristic",
                          "explain shows only loyd's own heuristics, not a function");
    if (options->strategy.method == METHOD_BIDIRECTIONAL && instance->goal_text &&
        strchr(instance->goal_text, '*'))
        return fail_input(error, "method",
                          "explain draws the method bidirectional from one goal board, so the goal "
                          "can't have stars");
    return counts_steps(instance->metric, "explain", error);
}

static bool steps_fit(int steps, Shape shape, Error *error) {
    int most = MAX_STEP_CELLS / shape_cells(shape);
    return steps <= most ||
           fail_input(error, "option", "steps: at most %d can be shown for a %dx%d board, not %d",
                      most, shape.width, shape.height, steps);
}

/* It reports on one search, so the job gets no other. */
static Result *run(loyd_solver *solver, const TileOptions *options, Job *job, Trace *trace) {
    Result *result = NULL;
    Monitor monitor;
    solver_monitor(solver, &monitor);
    job->may = (Permits){0};
    job->search.observer = &trace->observer;
    batch_run(&(Batch){solver->resources, &monitor, keep_result, (void *)&result, .total = 1}, job,
              1);
    if (!result || loyd_has(result, "error")) return result;
    add_method_fields(options, result);
    result_text(result, "heuristic", method_heuristic(options, &tile_job(job)->instance));
    trace_write(trace, &tile_job(job)->instance, &options->strategy, &job->search,
                loyd_has(result, "moves"), result);
    return result;
}

static Result *explain(loyd_solver *solver, const Options *options, Job *job) {
    if (!job->instance) return job_answer(job);
    const Instance *instance = &tile_job(job)->instance;
    Error error;
    if (!can_be_shown(&options->tile, instance, &error)) return result_error(job->source, &error);
    if (job->done) return job_answer(job);
    if (!steps_fit(options->steps, instance->board->shape, &error))
        return result_error(job->source, &error);
    Trace trace;
    Result *result =
        trace_init(&trace, options->steps) ? run(solver, &options->tile, job, &trace) : NULL;
    trace_release(&trace);
    return result;
}

loyd_result *loyd_explain(loyd_solver *solver, const loyd_board *board) {
    Options options = classroom_options(&solver->options);
    Resources *resources = solver_resources(solver);
    resources_trim(resources);
    Job job;
    tile_job_open(&job, resources, &options.tile, &options.limits, board);
    Result *result = explain(solver, &options, &job);
    job_close(&job);
    return result_finish(result);
}
