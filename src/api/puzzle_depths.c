/* loyd_puzzle_depths: how many positions lie at each distance from the goal. */
#include "api/solver.h"
#include "os/clock.h"
#include "puzzle/depths/depths.h"

static Result *report(const PuzzleSetup *setup, const Depths *depths) {
    static const char *const reasons[] = {[DEPTHS_OUT_OF_TIME] = "time",
                                          [DEPTHS_OUT_OF_MEMORY] = "memory",
                                          [DEPTHS_INTERRUPTED] = "interrupted"};
    Result *result = puzzle_setup_result(setup, "counted");
    result_text(result, "metric", setup->metric);
    Result *histogram = result_list(result, "histogram");
    for (size_t depth = 0; depth < depths->levels; depth++)
        result_integer(histogram, NULL, (int64_t)depths->counts[depth]);
    result_truth(result, "complete", depths->end == DEPTHS_COMPLETE);
    if (depths->end != DEPTHS_COMPLETE) result_text(result, "reason", reasons[depths->end]);
    return result;
}

loyd_result *loyd_puzzle_depths(loyd_solver *solver, const loyd_puzzle *puzzle) {
    PuzzleSetup *setup = &solver->puzzle_setup;
    Result *result = puzzle_setup_open(setup, puzzle, &solver->options);
    if (result) return result;
    Resources *resources = solver_resources(solver);
    if (!resources) return result_finish(NULL);
    resources_clear(resources);
    resources_drop_workspaces(resources);
    Monitor monitor;
    solver_monitor(solver, &monitor);
    const Limits *limits = &solver->options.limits;
    if (limits->has_time) monitor.deadline = clock_now() + limits->time;
    Depths depths;
    Error error;
    if (!depths_count(setup->puzzle, resources_spare(resources, 1), resources_threads(resources),
                      &monitor, &depths, &error))
        return result_finish(result_failure(&error));
    result = report(setup, &depths);
    depths_free(&depths);
    return result_finish(result);
}
