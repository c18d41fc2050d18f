/* loyd_scramble: a random board, of any distance from the goal or of an exact one. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/solving.h"
#include "os/clock.h"
#include "tile/board/reachable.h"
#include "tile/play/diameter.h"
#include "tile/play/exact_distance.h"
#include "tile/play/shuffle.h"
#include "tile/solve/instance.h"

enum { DEFAULT_SECONDS = 60 };

typedef struct {
    loyd_solver *solver;
    const Options *options;
    Random random;
    Monitor monitor;
    Instance instance; /* on `board`, once there is one */
    Board *board;
    Position *position;
    int nearest;        /* of the distances met on the way to the one wanted */
    bool out_of_memory; /* the solver reached its cap */
} Scramble;

static double time_limit(const Options *options) {
    return options->limits.has_time ? options->limits.time : DEFAULT_SECONDS;
}

static void lay_board(Scramble *scramble, const Position *position) {
    scramble->board->blank = position->blank;
    for (int cell = 0; cell < shape_cells(position->shape); cell++)
        scramble->board->tiles[cell] = scramble->instance.goal->tiles[position->homes[cell]];
}

static Result *prove(const Scramble *scramble) {
    double left = scramble->monitor.deadline - clock_now();
    Options options = {.limits = {true, left > 0 ? left : 0, .optimal = true},
                       .tile = tile_options_of_puzzle(&scramble->options->tile)};
    const Entry *entry =
        &(Entry){.board = scramble->board, .names = scramble->instance.entry->names};
    Result *result = NULL;
    Solving solving;
    solving_begin(&solving, scramble->solver, &options, &board_inputs, 1, keep_result,
                  (void *)&result);
    solving_run(&solving, (const void *)&entry, 1);
    return result_finish(result);
}

static bool pass_on_failure(Scramble *scramble, const Result *result, Error *error) {
    const char *reason = loyd_text(result, "reason");
    if (reason) {
        if (strcmp(reason, "interrupted") == 0) scramble->monitor.interrupted = true;
        scramble->out_of_memory = strcmp(reason, "memory") == 0;
        return fail_stopped(error);
    }
    const char *message = loyd_text(result, "error");
    if (loyd_result_status(result) == LOYD_BAD_INPUT)
        return fail_input(error, "distance", "%s", message);
    return strcmp(loyd_text(result, "code"), "memory") == 0 ? fail_memory(error)
                                                            : fail_io(error, "%s", message);
}

static bool distance_of(void *context, const Position *position, int *distance, Error *error) {
    Scramble *scramble = context;
    lay_board(scramble, position);
    Result *result = prove(scramble);
    *distance = (int)loyd_number(result, "length");
    bool proven = loyd_number(result, "optimal") != 0 || pass_on_failure(scramble, result, error);
    loyd_result_free(result);
    return proven;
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

static bool reach_distance(Scramble *scramble, Error *error) {
    const Options *options = scramble->options;
    const Board *goal = scramble->instance.goal;
    const Rules *rules = scramble->instance.rules;
    int dearest = dearest_move(rules);
    solver_monitor(scramble->solver, &scramble->monitor);
    scramble->monitor.deadline = clock_now() + time_limit(options);
    monitor_task(&scramble->monitor, "looking for a board of %s", amount_wanted(scramble).text);
    if (shape_cells(goal->shape) <= BFS_LAYER_CELLS && dearest == 1)
        return pick_from_bfs_layer(scramble, error);

    int most = dearest * diameter_bound(goal->shape, goal->blank, options->tile.metric);
    if (options->distance > most) return refuse_distance(scramble, most, error);
    if (rules) shuffle_free_tiles(scramble->position, rules, &scramble->random);
    ExactDistance walk = {.metric = options->tile.metric,
                          .wanted = options->distance,
                          .dearest = dearest,
                          .has_rules = rules != NULL,
                          .random = &scramble->random,
                          .monitor = &scramble->monitor,
                          .distance_of = distance_of,
                          .context = scramble};
    bool reached = exact_distance_run(&walk, scramble->position, error);
    scramble->nearest = walk.nearest;
    return reached;
}

/* Every labelled board stands for as many numbered ones, so it too is as likely as any other. */
static void deal_unsolved(Scramble *scramble) {
    const Instance *instance = &scramble->instance;
    bool any =
        instance->rules && swap_changes_parity(rules_find_swap(instance->rules, instance->goal));
    do {
        (any ? shuffle_freely : shuffle_uniformly)(scramble->position, &scramble->random);
        lay_board(scramble, scramble->position);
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
    lay_board(scramble, scramble->position);
    return true;
}

static Result *report_board(const Scramble *scramble) {
    const Instance *instance = &scramble->instance;
    Result *result = instance_result(instance, LOYD_OK, "scrambled");
    result_integer(result, "seed", (int64_t)scramble->solver->seeds.seed);
    if (!scramble->options->distance) return result;
    result_integer(result, "distance", scramble->options->distance);
    instance_add_metric(instance, result);
    return result;
}

static Result *report_limit(const Scramble *scramble) {
    const char *reason = scramble->monitor.interrupted ? "interrupted"
                         : scramble->out_of_memory     ? "memory"
                                                       : "time";
    char cause[64];
    char nearest[48] = "";
    char message[200];
    if (scramble->monitor.interrupted || scramble->out_of_memory) {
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
                         .random = seed_stream_next(&solver->seeds, &solver->options)};
    Entry *sample = instance_sample(&solver->options.tile);
    Result *result = instance_open(&scramble.instance, &solver->options.tile, sample);
    Error error;
    if (!result)
        result = make(&scramble, &error)        ? report_board(&scramble)
                 : error.fault == FAULT_STOPPED ? report_limit(&scramble)
                                                : result_error(NULL, &error);
    instance_close(&scramble.instance);
    entry_free(sample);
    free(scramble.board);
    free(scramble.position);
    return result_finish(result);
}
