#include "api/solver.h"

#include <stdlib.h>
#include <string.h>

const char *loyd_version(void) {
    return LOYD_VERSION;
}

loyd_solver *loyd_solver_new(void) {
    return calloc(1, sizeof(loyd_solver));
}

void loyd_solver_free(loyd_solver *solver) {
    if (!solver) return;
    solver_free_resources(solver);
    checkpoint_close(solver->checkpoint);
    free(solver->cluster);
    moves_free(&solver->plan);
    bfs_layer_free(&solver->bfs_layer);
    puzzle_setup_close(&solver->puzzle_setup);
    puzzle_setup_close(&solver->cube_puzzle.setup);
    options_free(&solver->options);
    free(solver);
}

static const char *const resources_options[] = {"memory", "threads",       "tables", "portable",
                                                "device", "device-memory", NULL};
static const char *const bfs_layer_options[] = {"size",  "goal",     "metric",
                                                "costs", "distance", NULL};
static const char *const puzzle_options[] = {"generators", "goal", "metric", "memory", NULL};

static bool is_one_of(const char *option, const char *const *options) {
    for (; *options; options++)
        if (strcmp(option, *options) == 0) return true;
    return false;
}

loyd_status loyd_set(loyd_solver *solver, const char *option, const char *value) {
    if (!options_set(&solver->options, option, value, &solver->last_error))
        return solver->last_error.fault == FAULT_INPUT ? LOYD_BAD_INPUT : LOYD_FAILED;
    if (strcmp(option, "seed") == 0) solver->seeds = (SeedStream){0};
    if (is_one_of(option, bfs_layer_options)) bfs_layer_free(&solver->bfs_layer);
    if (is_one_of(option, puzzle_options)) puzzle_setup_close(&solver->puzzle_setup);
    if (strcmp(option, "memory") == 0) puzzle_setup_close(&solver->cube_puzzle.setup);
    if (is_one_of(option, resources_options)) {
        solver_free_resources(solver);
        if (solver->cluster) cluster_forget_greeting(solver->cluster);
    }
    if (strcmp(option, "checkpoint") == 0) solver_close_checkpoint(solver);
    return LOYD_OK;
}

loyd_status loyd_check_board_options(loyd_solver *solver) {
    if (tile_options_check_fully(&solver->options.tile, &solver->last_error)) return LOYD_OK;
    return solver->last_error.fault == FAULT_INPUT ? LOYD_BAD_INPUT : LOYD_FAILED;
}

const char *loyd_error(const loyd_solver *solver) {
    return solver->last_error.message;
}

void loyd_use_heuristic(loyd_solver *solver, loyd_heuristic *heuristic, void *context,
                        bool admissible) {
    solver->options.tile.model = (BoardModel){heuristic, context, admissible};
}

void loyd_listen(loyd_solver *solver, loyd_callback *listener, void *context) {
    solver->listener = listener;
    solver->listener_context = context;
}

static bool relay(void *context, const Event *event) {
    const loyd_solver *solver = context;
    Result *result = result_new(LOYD_OK, event->note ? "note" : "progress");
    if (event->note) {
        result_text(result, "message", event->note);
    } else {
        result_text(result, "task", event->task);
        if (event->fraction >= 0) result_real(result, "fraction", event->fraction);
        if (event->total) result_integer(result, "done", (int64_t)event->done);
        if (event->total) result_integer(result, "total", (int64_t)event->total);
        if (event->helper_nodes)
            result_integer(result, "helper_nodes", (int64_t)event->helper_nodes);
    }
    loyd_status ignored = LOYD_OK;
    return result_deliver(result, solver->listener, solver->listener_context, &ignored);
}

void solver_monitor(loyd_solver *solver, Monitor *monitor) {
    monitor_init(monitor, solver->listener ? relay : NULL, solver);
}

Resources *solver_resources(loyd_solver *solver) {
    if (!solver->resources) solver->resources = resources_new(&solver->options.resources);
    return solver->resources;
}

void solver_free_resources(loyd_solver *solver) {
    devices_free(solver->devices);
    resources_free(solver->resources);
    solver->devices = NULL;
    solver->resources = NULL;
}

void solver_close_checkpoint(loyd_solver *solver) {
    checkpoint_close(solver->checkpoint);
    solver->checkpoint = NULL;
}
