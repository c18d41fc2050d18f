/* The public call that solves a board under observation. */
#include "api/solver.h"
#include "run/batch.h"
#include "tile/solve/method.h"
#include "tile/solve/trace.h"

/* Every step prints up to five boards, so this bounds the result at a few tens of megabytes. */
enum { DEFAULT_STEPS = 50, MAX_STEP_CELLS = 1000000 };

/* The options with a lecture's defaults. The copy borrows its text. */
static Options lecture_options(const Options *given) {
    Options options = *given;
    if (options.method == METHOD_AUTO) options.method = METHOD_BRANCH_AND_BOUND;
    if (!options.heuristic && options.method != METHOD_FRINGE) options.heuristic = "misplaced";
    if (!options.steps) options.steps = DEFAULT_STEPS;
    return options;
}

static bool steps_fit(int steps, Shape shape, Error *error) {
    int most = MAX_STEP_CELLS / shape_cells(shape);
    return steps <= most ||
           fail_input(error, "option", "steps: at most %d can be shown for a %dx%d board, not %d",
                      most, shape.width, shape.height, steps);
}

static Result *run(loyd_solver *solver, const Options *options, Job *job, Trace *trace) {
    Result *result = NULL;
    Watch watch;
    solver_watch(solver, &watch);
    Batch batch = {.resources = solver_resources(solver),
                   .options = options,
                   .watch = &watch,
                   .take = keep_result,
                   .context = (void *)&result,
                   .total = 1};
    job->search.observer = &trace->observer;
    batch_run(&batch, job, 1);
    job->search.observer = NULL;
    if (!result || loyd_has(result, "error")) return result;
    result_text(result, "method", method_name(options->method));
    result_text(result, "heuristic", method_heuristic(options));
    trace_write(trace, &job->instance, options->method, &job->search, loyd_has(result, "moves"),
                result);
    return result;
}

static Result *explain(loyd_solver *solver, const Options *options, Job *job) {
    Error error;
    if (!job->instance.board) return job_answer(job, options);
    if (!method_counts_steps(job->instance.metric, "explain", &error))
        return result_error(job->instance.entry->source, &error);
    if (job->done) return job_answer(job, options);
    if (!steps_fit(options->steps, job->instance.board->shape, &error))
        return result_error(job->instance.entry->source, &error);
    Trace trace;
    Result *result = trace_init(&trace, options->steps) ? run(solver, options, job, &trace) : NULL;
    trace_release(&trace);
    return result;
}

loyd_result *loyd_explain(loyd_solver *solver, const loyd_board *board) {
    Options options = lecture_options(&solver->options);
    Resources *resources = solver_resources(solver);
    resources_trim(resources);
    Job job;
    job_open(&job, resources, &options, board);
    Result *result = explain(solver, &options, &job);
    job_close(&job);
    return result_finish(result);
}
