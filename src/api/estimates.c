/* loyd_estimates: a heuristic's value for many boards of one shape, on all threads. */
#include <stdlib.h>

#include "api/board_array.h"
#include "api/estimate.h"
#include "api/solver.h"
#include "os/parallel.h"
#include "tile/solve/labelled_policy.h"
#include "tile/solve/tile_policy.h"

/* A thread takes boards of about this many cells in all at a time. */
enum { SHARE_CELLS = 1 << 14 };

typedef struct {
    const BoardArray *array;
    TablePolicy *policy;
    Monitor *monitor;
    int *values;
    size_t share; /* boards */

    atomic_size_t next, done;
    atomic_size_t first_bad; /* the array's count if none was met */
    atomic_bool no_memory;
} Estimating;

/* One thread's. */
typedef struct {
    Board *board;
    uint16_t *state;                     /* under rules */
    Position *positions[MAX_PLACEMENTS]; /* otherwise */
} Scratch;

static bool scratch_init(Scratch *scratch, const Estimating *call) {
    const Instance *instance = &call->array->instance;
    *scratch =
        (Scratch){board_copy(instance->board),
                  .state = calloc((size_t)shape_cells(call->array->shape), sizeof *scratch->state)};
    for (size_t i = 0; !instance->rules && i < call->share; i++)
        if (!(scratch->positions[i] = position_new(instance->board, instance->goal))) return false;
    return scratch->board && scratch->state;
}

static void scratch_release(Scratch *scratch) {
    free(scratch->board);
    free(scratch->state);
    for (size_t i = 0; i < MAX_PLACEMENTS; i++) free(scratch->positions[i]);
}

static bool read_solvable(Estimating *call, size_t index, Board *board) {
    if (board_array_read(call->array, index, board))
        return board_array_solvable(call->array, board);
    size_t first = call->first_bad;
    while (index < first && !atomic_compare_exchange_weak(&call->first_bad, &first, index)) {
    }
    return false;
}

static void estimate_under_rules(Estimating *call, Scratch *scratch, size_t first, size_t end) {
    LabelledEstimator estimator = labelled_policy_estimator((const LabelledPolicy *)call->policy);
    const Rules *rules = call->array->instance.rules;
    for (size_t index = first; index < end; index++) {
        if (!read_solvable(call, index, scratch->board)) continue;
        if (space_state(estimator.guide->space, rules, scratch->board, scratch->state))
            call->values[index] = labelled_estimate(estimator, scratch->state);
        else
            call->no_memory = true;
    }
}

static void estimate_positions(Estimating *call, Scratch *scratch, size_t first, size_t end) {
    const TilePolicy *policy = (const TilePolicy *)call->policy;
    size_t indices[MAX_PLACEMENTS], count = 0;
    for (size_t index = first; index < end; index++) {
        if (!read_solvable(call, index, scratch->board)) continue;
        position_set(scratch->positions[count], scratch->board, call->array->instance.goal);
        indices[count++] = index;
    }
    int values[MAX_PLACEMENTS];
    bulk_estimate(&policy->bulk, &policy->engine->estimator, scratch->positions, count, values);
    for (size_t i = 0; i < count; i++) call->values[indices[i]] = values[i];
}

/* Shares are taken in order and always finished, so the first bad board of all is found. */
static void work(void *context, int worker) {
    Estimating *call = context;
    size_t count = call->array->count;
    Scratch scratch;
    if (!scratch_init(&scratch, call)) call->no_memory = true;
    while (!call->no_memory && call->first_bad == count && !monitor_stops(call->monitor, worker)) {
        size_t first = atomic_fetch_add(&call->next, call->share);
        if (first >= count) break;
        size_t end = count - first < call->share ? count : first + call->share;
        if (call->array->instance.rules)
            estimate_under_rules(call, &scratch, first, end);
        else
            estimate_positions(call, &scratch, first, end);
        call->done += end - first;
        if (worker) continue;
        size_t done = call->done;
        call->monitor->done = done;
        call->monitor->fraction = (double)done / (double)count;
    }
    scratch_release(&scratch);
}

/* Gets the tables, and whatever else that many boards repay. */
static bool prepare(Estimating *call, Resources *resources, const Options *options, Error *error) {
    const Instance *instance = &call->array->instance;
    TablePolicy *policy = call->policy = estimate_policy(resources, options, instance, error);
    if (!policy ||
        (!policy->loaded && !resources_upgrade(resources, policy, 0, call->monitor, error)))
        return false;
    if (instance->rules) return true;
    TilePolicy *tiles = (TilePolicy *)policy;
    return bulk_estimator_expect(&tiles->bulk, &tiles->engine->estimator, call->array->count,
                                 resources_spare_bytes(resources), &policy->bytes) ||
           fail_memory(error);
}

/* NULL if out of memory. */
static Result *estimate_all(loyd_solver *solver, const BoardArray *array, int *values) {
    Resources *resources = solver_resources(solver);
    if (!resources) return NULL;
    Monitor monitor;
    solver_monitor(solver, &monitor);
    monitor.total = array->count;
    size_t share = SHARE_CELLS / (size_t)shape_cells(array->shape);
    if (share > MAX_PLACEMENTS) share = MAX_PLACEMENTS;
    if (share > array->count) share = array->count;
    Estimating call = {array, NULL, &monitor, values, share, .first_bad = array->count};
    Error error;
    if (!prepare(&call, resources, &solver->options, &error))
        return error.fault == FAULT_STOPPED ? result_limit("interrupted")
                                            : result_error(NULL, &error);

    monitor_task(&monitor, "estimating");
    size_t threads = (size_t)resources_threads(resources), shares = array->count / share;
    parallel_run((int)(shares < threads ? shares : threads), work, NULL, &call);
    if (call.no_memory) return NULL;
    if (call.first_bad < array->count)
        return board_array_refusal(array, &solver->options.tile, call.first_bad);
    if (call.done < array->count) return result_limit("interrupted");
    return result_new(LOYD_OK, "estimated");
}

loyd_result *loyd_estimates(loyd_solver *solver, int width, int height, const int *tiles,
                            size_t count, int *values) {
    if (!count) return result_finish(result_new(LOYD_OK, "estimated"));
    for (size_t i = 0; i < count; i++) values[i] = -1;
    BoardArray array = {{width, height}, tiles, .count = count};
    Result *result = board_array_open(&array, &solver->options.tile);
    if (result) return result;
    result = estimate_all(solver, &array, values);
    board_array_close(&array);
    return result_finish(result);
}
