/* loyd_scramble: a random board, of any distance from the goal or of an exact one. */
#include <stdio.h>
#include <stdlib.h>

#include "api/solver.h"
#include "os/clock.h"
#include "tile/play/diameter.h"
#include "tile/play/exact_distance.h"
#include "tile/play/shuffle.h"
#include "tile/play/uniform_distance.h"

enum { DEFAULT_SECONDS = 60 };

typedef struct {
    loyd_solver *solver;
    const Options *options;
    Random random;
    Monitor monitor;
    double deadline;
    Instance instance; /* on `board`, once there is one */
    Board *board;
    Position *position;
    const char *distribution;
    int nearest;     /* of the distances met on the way to the one wanted */
    Result *failure; /* of a search */
} Scramble;

static double time_limit(const Options *options) {
    return options->limits.has_time ? options->limits.time : DEFAULT_SECONDS;
}

typedef struct {
    char text[32];
} Amount;

/* The distance wanted, in its unit. */
static Amount amount_wanted(const Scramble *scramble) {
    Amount amount;
    int distance = scramble->options->distance;
    if (instance_counts_costs(&scramble->instance))
        snprintf(amount.text, sizeof amount.text, "a cost of %d", distance);
    else
        snprintf(amount.text, sizeof amount.text, "%d moves", distance);
    return amount;
}

static bool refuse_distance(const Scramble *scramble, int most, Error *error) {
    Shape shape = scramble->instance.goal->shape;
    return fail_input(error, "distance",
                      "no %dx%d board is %s from this goal: none needs more than %d (%s)",
                      shape.width, shape.height, amount_wanted(scramble).text, most,
                      instance_metric_name(&scramble->instance));
}

static bool pick_from_bfs_layer(Scramble *scramble, Error *error) {
    const Options *options = scramble->options;
    BfsLayer *bfs_layer = &scramble->solver->bfs_layer;
    scramble->monitor.deadline = scramble->deadline;
    if (!bfs_layer->count &&
        !bfs_layer_fill(bfs_layer, scramble->instance.goal, scramble->instance.rules,
                        options->tile.metric, options->distance, &scramble->monitor, error))
        return false;
    if (bfs_layer->distance < options->distance)
        return refuse_distance(scramble, bfs_layer->distance, error);
    bfs_layer_pick(bfs_layer, scramble->position, &scramble->random);
    return true;
}

static int dearest_move(const Rules *rules) {
    int dearest = 1;
    for (int tile = 1; rules && tile < shape_cells(rules->shape); tile++)
        if (rules->costs[tile] > dearest) dearest = rules->costs[tile];
    return dearest;
}

static bool search_with(Scramble *scramble, QueryRunner *runner, int dearest) {
    int distance = scramble->options->distance;
    Reply reply = uniform_distance_draw(runner, distance, scramble->random, scramble->position);
    if (reply != REPLY_NO) return reply == REPLY_YES;
    scramble->distribution =
        exact_distance_starts_outward(runner->instance) ? "outward" : "climbed";
    ExactDistance walk = {runner, distance, dearest, .random = &scramble->random};
    bool reached = exact_distance_run(&walk, scramble->position);
    scramble->nearest = walk.nearest;
    return reached;
}

static bool search(Scramble *scramble, int dearest, Error *error) {
    Resources *resources = solver_resources(scramble->solver);
    if (!resources) return fail_memory(error);
    resources_trim(resources);
    QueryRunner runner;
    query_runner_open(&runner, resources, &methods[METHOD_AUTO], NULL, &scramble->instance,
                      &scramble->monitor, scramble->deadline);
    snprintf(runner.task, sizeof runner.task, "looking for a board of %s",
             amount_wanted(scramble).text);
    bool found = search_with(scramble, &runner, dearest);
    scramble->failure = query_runner_close(&runner, NULL);
    return found || (runner.failed ? fail_memory(error) : fail_stopped(error));
}

static bool reach_distance(Scramble *scramble, Error *error) {
    const Options *options = scramble->options;
    const Board *goal = scramble->instance.goal;
    int dearest = dearest_move(scramble->instance.rules);
    solver_monitor(scramble->solver, &scramble->monitor);
    scramble->deadline = clock_now() + time_limit(options);
    monitor_task(&scramble->monitor, "looking for a board of %s", amount_wanted(scramble).text);
    if (shape_cells(goal->shape) <= BFS_LAYER_CELLS && dearest == 1)
        return pick_from_bfs_layer(scramble, error);
    int most = dearest * diameter_bound(goal->shape, goal->blank, options->tile.metric);
    return options->distance > most ? refuse_distance(scramble, most, error)
                                    : search(scramble, dearest, error);
}

/* Every labelled board stands for as many numbered ones, so it too is as likely as any other. */
static void deal_unsolved(Scramble *scramble) {
    const Instance *instance = &scramble->instance;
    do {
        shuffle_solvably(scramble->position, instance->goal, instance->rules, &scramble->random);
        position_lay(scramble->position, scramble->board, instance->goal);
    } while (instance_is_solved(instance, scramble->board));
}

static bool wants_nothing(const Rules *rules) {
    for (int cell = 0; cell < shape_cells(rules->shape); cell++)
        if (rules->wanted[cell] != ANY_LABEL) return false;
    return true;
}

static bool make(Scramble *scramble, Error *error) {
    Instance *instance = &scramble->instance;
    if (instance->rules && wants_nothing(instance->rules))
        return fail_input(error, "goal", "every board meets this goal, so none is scrambled");
    instance->board = scramble->board = board_copy(instance->goal);
    scramble->position = position_new(instance->goal, instance->goal);
    if (!scramble->board || !scramble->position) return fail_memory(error);
    if (!scramble->options->distance) {
        deal_unsolved(scramble);
        return true;
    }
    if (!reach_distance(scramble, error)) return false;
    position_lay(scramble->position, scramble->board, instance->goal);
    return true;
}

static Result *report_board(const Scramble *scramble) {
    const Instance *instance = &scramble->instance;
    Result *result = instance_result(instance, LOYD_OK, "scrambled");
    result_integer(result, "seed", (int64_t)scramble->solver->seeds.seed);
    if (!scramble->options->distance) return result;
    result_integer(result, "distance", scramble->options->distance);
    instance_add_metric(instance, result);
    result_text(result, "distribution", scramble->distribution);
    return result;
}

static Result *report_limit(const Scramble *scramble) {
    bool in_time = clock_now() < scramble->deadline;
    const char *reason = scramble->monitor.interrupted ? "interrupted"
                         : in_time                     ? "memory"
                                                       : "time";
    char cause[64];
    char nearest[48] = "";
    char message[200];
    if (scramble->monitor.interrupted || in_time) {
        snprintf(cause, sizeof cause, "%s",
                 scramble->monitor.interrupted ? "before the interruption"
                                               : "in the memory allowed");
    } else {
        snprintf(cause, sizeof cause, "in the time allowed (%g s)", time_limit(scramble->options));
    }
    if (scramble->nearest)
        snprintf(nearest, sizeof nearest, "; the nearest needs %d", scramble->nearest);
    snprintf(message, sizeof message, "found no board that needs exactly %s %s%s",
             amount_wanted(scramble).text, cause, nearest);
    Result *result = result_limit(reason);
    result_text(result, "explanation", message);
    result_integer(result, "seed", (int64_t)scramble->solver->seeds.seed);
    return result;
}

loyd_result *loyd_scramble(loyd_solver *solver) {
    Scramble scramble = {.solver = solver,
                         .options = &solver->options,
                         .distribution = "uniform",
                         .random = seed_stream_next(&solver->seeds, &solver->options)};
    Entry *sample = instance_sample(&solver->options.tile);
    Result *result = instance_open(&scramble.instance, &solver->options.tile, sample);
    Error error;
    if (!result)
        result = make(&scramble, &error)        ? report_board(&scramble)
                 : scramble.failure             ? scramble.failure
                 : error.fault == FAULT_STOPPED ? report_limit(&scramble)
                                                : result_error(NULL, &error);
    instance_close(&scramble.instance);
    entry_free(sample);
    free(scramble.board);
    free(scramble.position);
    return result_finish(result);
}
