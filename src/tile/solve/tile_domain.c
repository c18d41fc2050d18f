#include "tile/solve/tile_domain.h"

#include <math.h>
#include <stdlib.h>

#include "tile/classroom/staged_search.h"
#include "tile/labelled/astar.h"
#include "tile/labelled/improve.h"
#include "tile/large/fallback.h"
#include "tile/solve/labelled_policy.h"
#include "tile/solve/serialize.h"
#include "tile/solve/tile_device.h"
#include "tile/solve/tile_proof.h"
#include "tile/solve/tile_tasks.h"

/* Larger boards may take too long to prove, so they have a time limit unless told otherwise. */
enum { ALWAYS_PROVEN_CELLS = 16, DEFAULT_SECONDS = 5 };

/* No machine closes a wider gap between the bound and the best solution. */
enum { HOPELESS_GAP = 24 };

/* Of a proof's work, for each move that the bound rises. */
static const double GROWTH_A_MOVE[METRICS] = {[METRIC_STM] = 2.4, [METRIC_MTM] = 5};

/* Under rules, where paths meet, it takes about this many moves to grow as much. */
enum { LABELLED_MOVES = 2 };

/* ---- Opening ---- */

Schedule tile_schedule(const Limits *limits, Shape shape) {
    return schedule_of(limits,
                       shape_cells(shape) > ALWAYS_PROVEN_CELLS ? DEFAULT_SECONDS : INFINITY);
}

/* NULL if out of memory. */
static TileJob *attach(Job *job, const Instance *instance, BoardStrategy strategy) {
    TileJob *self = malloc(sizeof *self);
    *job = (Job){&tile_domain, self, instance->entry->source, .done = true};
    if (self)
        *self = (TileJob){*instance, strategy_method(&strategy.general), .strategy = strategy};
    return self;
}

static void start(Job *job, TablePolicy *policy) {
    const TileJob *self = tile_job(job);
    job->search.one_parity = instance_one_parity(&self->instance);
    job->may.split = self->method->supports & WITH_TASKS && !self->instance.rules;
    job->may.split_early = shape_cells(self->instance.board->shape) > WORD_CELLS;
    job_start(job, policy);
}

bool tile_job_open_exact(Job *job, const Instance *instance, const Method *method,
                         TablePolicy *policy) {
    if (!attach(job, instance, board_strategy_of((MethodId)(method - methods)))) return false;
    start(job, policy);
    return true;
}

/* That of the first stage; NULL if out of memory. */
static LabelledPolicy *policy_for_stages(Resources *resources, Stages stages, const Board *goal) {
    Rules *rules = stage_rules(stages.stages, goal);
    LabelledPolicy *policy = rules ? labelled_policy_for(resources, rules, METRIC_STM) : NULL;
    free(rules);
    return policy;
}

static TablePolicy *policy_for(const TileJob *self, Resources *resources,
                               const TileOptions *options, Error *error) {
    const Instance *instance = &self->instance;
    const char *heuristic = method_heuristic(options, instance);
    fail_memory(error);
    if (!resources || !tile_method_check(options, instance, error)) return NULL;
    if (method_has_stages(self->method))
        return (TablePolicy *)policy_for_stages(resources, fringe_stages(instance->goal),
                                                instance->goal);
    if (!instance->rules)
        return (TablePolicy *)tile_policy_for(resources, instance->goal, instance->metric,
                                              heuristic, error);
    if (!heuristic)
        return (TablePolicy *)labelled_policy_for(resources, instance->rules, instance->metric);
    if (!counts_steps(instance->metric, "--heuristic", error)) return NULL;
    return (TablePolicy *)labelled_policy_named(resources, instance->rules, heuristic, error);
}

/* Takes over the instance. */
static void open_instance(Job *job, Resources *resources, const TileOptions *options,
                          const Limits *limits, Instance *instance) {
    TileJob *self = attach(job, instance, board_strategy_for(options));
    if (!self) {
        instance_close(instance);
        return;
    }
    self->show = options->show;
    self->heuristic = options->heuristic;
    self->own_metric = instance->metric != options->metric;

    Error error;
    TablePolicy *policy = policy_for(self, resources, options, &error);
    if (!policy) {
        job->refusal = result_error(job->source, &error);
    } else if (!instance_solvable(instance)) {
        job->refusal = instance_refusal(instance);
    } else {
        unsigned supports = self->method->supports;
        job->schedule = tile_schedule(limits, instance->board->shape);
        job->may.dispatch = supports & WITH_TASKS;
        job->may.use_device = job->may.dispatch && !instance->rules;
        job->may.fall_back = supports & WITH_CEILING;
        job->may.take_turns = supports & WITH_IMPROVING && !policy->named &&
                              shape_cells(instance->board->shape) > ALWAYS_PROVEN_CELLS;
        start(job, policy);
        job_follow(job, &self->strategy.general);
    }
}

void tile_job_open(Job *job, Resources *resources, const TileOptions *options, const Limits *limits,
                   const Entry *entry) {
    Instance instance;
    *job = (Job){&tile_domain, .refusal = instance_open(&instance, options, entry), .done = true};
    if (!job->refusal) open_instance(job, resources, options, limits, &instance);
}

static void free_instance(void *instance) {
    TileJob *self = instance;
    instance_close(&self->instance);
    entry_free(self->received);
    free(self);
}

/* ---- Checkpoints and other processes ---- */

bool tile_checkpoint_mark(const TileOptions *options, uint64_t *mark) {
    WireOut out = {0};
    wire_put_text(&out, methods[options->heuristic ? METHOD_IDA : options->strategy.method].name);
    wire_put_text(&out, options->heuristic);
    if (options->metric != METRIC_STM) wire_put_text(&out, metric_name(options->metric));
    return wire_hash(&out, mark);
}

static void identify(const Job *job, WireOut *out) {
    const TileJob *self = tile_job(job);
    put_board(out, self->instance.board);
    put_board(out, self->instance.goal);
    if (self->own_metric) wire_put_text(out, metric_name(self->instance.metric));
    if (self->instance.rules) put_rules(out, self->instance.rules);
}

static void put(const Job *job, WireOut *out) {
    const TileJob *self = tile_job(job);
    put_board(out, self->instance.board);
    put_board(out, self->instance.goal);
    wire_put_number(out, self->instance.metric);
    wire_put_number(out, (uint64_t)(self->method - methods));
    wire_put_text(out, self->heuristic);
    wire_put_number(out, self->instance.rules != NULL);
    if (self->instance.rules) put_rules(out, self->instance.rules);
}

static void get(Job *job, Resources *resources, WireIn *in) {
    *job = (Job){&tile_domain, .done = true};
    Entry read = {.board = get_board(in)};
    Instance instance = {.board = read.board, .goal = get_board(in)};
    TileOptions options = {.metric = instance.metric = (Metric)wire_get_int(in, METRICS - 1)};
    options.strategy.method = (MethodId)wire_get_int(in, METHODS - 1);
    options.heuristic = (char *)wire_get_text(in);
    if (wire_get_number(in, 1)) instance.rules = get_rules(in, instance.goal);
    Entry *entry = in->failed ? NULL : malloc(sizeof *entry);
    instance.entry = entry;
    if (entry) {
        *entry = read;
        open_instance(job, resources, &options, &(Limits){0}, &instance);
    } else {
        instance_close(&instance);
    }
    if (job->instance) {
        tile_job(job)->received = entry;
    } else {
        free(read.board);
        free(entry);
    }
}

/* ---- Answers ---- */

static size_t length(const Job *job, const Moves *moves) {
    return instance_length(&tile_job(job)->instance, moves);
}

static bool replay(const Job *job, Error *error) {
    const Instance *instance = &tile_job(job)->instance;
    const Moves *moves = &job->search.best;
    Board *board = board_copy(instance->board);
    if (!board) return fail_memory(error);
    bool solves = moves_play(moves, board) == moves->count && instance_is_solved(instance, board);
    free(board);
    return solves || fail_replay(error);
}

static Result *start_result(const Job *job, loyd_status status, const char *word) {
    return instance_result(&tile_job(job)->instance, status, word);
}

static void add_moves(const Job *job, Result *result) {
    instance_add_moves(&tile_job(job)->instance, result, &job->search.best, tile_job(job)->show);
}

static void add_details(const Job *job, Result *result) {
    const TileJob *self = tile_job(job);
    bool found = job->done && job->status == SEARCH_FOUND;
    if (instance_counts_costs(&self->instance) && !loyd_has(result, "metric"))
        instance_add_metric(&self->instance, result); /* the unit of a bound that has no moves */
    if (found && method_has_stages(self->method))
        report_stages(&self->instance, &job->search.best, result);
}

static bool advise(const Job *job, int threads, Monitor *monitor) {
    (void)threads;
    if (method_has_stages(tile_job(job)->method) || !table_policy_lacks_tables(job->policy))
        return false;
    const Instance *instance = &tile_job(job)->instance;
    Shape shape = instance->goal->shape;
    bool any_goal = instance->goal->blank == shape_cells(shape) - 1 && !instance->rules;
    monitor_note(
        monitor,
        "there was no time to build the tables that give better answers; to build them, run "
        "loyd table build --size %dx%d%s%s",
        shape.width, shape.height, instance->metric == METRIC_MTM ? " --metric mtm" : "",
        any_goal                            ? ""
        : rules_have_costs(instance->rules) ? " with this goal and these costs"
                                            : " with this --goal");
    return true;
}

/* ---- Searches ---- */

static LabelledBoard labelled_board(const Instance *instance) {
    return (LabelledBoard){instance->rules, instance->metric, instance->board, instance->goal};
}

static SearchStatus search_labelled(Job *job, const BoardStrategy *strategy) {
    const Instance *instance = &tile_job(job)->instance;
    const LabelledPolicy *policy = (const LabelledPolicy *)job->policy;
    if (method_has_stages(tile_job(job)->method)) {
        Stages stages = fringe_stages(instance->goal);
        return staged_search(&stages, &policy->guide, instance->board, instance->goal,
                             &job->search);
    }
    if (!policy->base.named)
        return labelled_search(&policy->guide, instance->rules, instance->board, &job->search);
    LabelledStart start = {labelled_policy_estimator(policy), instance->rules, instance->board};
    return method_search_labelled(strategy, start, &job->search);
}

static SearchStatus search_ordinary(Job *job, const BoardStrategy *strategy, Workspace *workspace) {
    Position *position = tile_job_position(job);
    if (!position) return SEARCH_NO_MEMORY;
    SearchStatus status =
        method_search(strategy, tile_job_policy(job)->engine, workspace, position, &job->search);
    free(position);
    return status;
}

static SearchStatus search(Job *job, Workspace *workspace) {
    const TileJob *self = tile_job(job);
    Error error;
    BoardStrategy strategy = self->strategy;
    strategy.goal = self->instance.goal;
    strategy.error = &error;
    if (!job->search.counted) strategy.general.max_nodes = 0; /* the job sees to that */
    SearchStatus status = self->instance.rules || method_has_stages(self->method)
                              ? search_labelled(job, &strategy)
                              : search_ordinary(job, &strategy, workspace);
    if (status == SEARCH_BAD_INPUT) job->refusal = result_error(job->source, &error);
    return status;
}

static SearchStatus improve(Job *job, Resources *resources, double seconds) {
    TileJob *self = tile_job(job);
    if (self->instance.rules)
        return labelled_improve(labelled_board(&self->instance), seconds,
                                resources_threads(resources), &self->stats, &job->search)
                   ? SEARCH_STOPPED
                   : SEARCH_NO_MEMORY;
    BeamLimits limits = {self->instance.metric, .seconds = seconds,
                         .threads = resources_threads(resources)};
    Position *position = tile_job_position(job);
    bool done = position && portfolio_search(position, limits, &self->stats, &job->search);
    free(position);
    return done ? SEARCH_STOPPED : SEARCH_NO_MEMORY;
}

static bool fall_back(Job *job, double seconds) {
    const Instance *instance = &tile_job(job)->instance;
    if (instance->rules) return labelled_fall_back(labelled_board(instance), seconds, &job->search);
    Position *position = tile_job_position(job);
    bool done = position &&
                fallback_search(position, tile_job(job)->instance.metric, seconds, &job->search);
    free(position);
    return done;
}

/* The iteration under way is on average a third of the work so far. */
static double forecast(const Job *job, size_t best, int threads) {
    (void)threads;
    size_t gap = best - (size_t)job->search.lower_bound;
    const Instance *instance = &tile_job(job)->instance;
    if (rules_have_costs(instance->rules) && best) gap = gap * job->search.best.count / best;
    if (instance->rules) gap /= LABELLED_MOVES;
    if (gap > HOPELESS_GAP) return INFINITY;
    double seconds = job->schedule.proving / 3;
    while (gap--) seconds *= GROWTH_A_MOVE[instance->metric];
    return seconds;
}

const Domain tile_domain = {
    .name = "board",
    .others = "other boards, another goal or other costs",
    .move_codes = DIRECTIONS,
    .length = length,
    .replay = replay,
    .identify = identify,
    .put = put,
    .get = get,
    .free = free_instance,
    .result = start_result,
    .add_moves = add_moves,
    .add_details = add_details,
    .advise = advise,
    .search = search,
    .proof = {tile_proof_begin, tile_proof_prepare, tile_proof_split, tile_tasks_perform,
              tile_tasks_describe, tile_tasks_join, prover_free},
    .device = &tile_device_ops,
    .improve = improve,
    .fall_back = fall_back,
    .forecast = forecast,
    .first_turn = {0, 0.02},
};
