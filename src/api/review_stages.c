#include "api/review_stages.h"

#include <math.h>

#include "os/clock.h"
#include "run/batch.h"
#include "tile/path/arrival.h"
#include "tile/solve/tile_domain.h"

typedef struct {
    QueryRunner *runner;
    Entry entry; /* the reviewed one, with a board of its own: where the next stage starts */
    Moves rest;  /* borrowed */
    int left;    /* stages, which share the time */
    Result *list;
} Split;

/* Takes over an error, and names the stage in it if the input is at fault. */
static Result *blame_stage(Result *refusal, const char *source, const char *name) {
    if (!refusal || loyd_result_status(refusal) != LOYD_BAD_INPUT) return refusal;
    Error error;
    fail_input(&error, loyd_text(refusal, "code"), "for the stage '%.60s', %.300s", name,
               loyd_text(refusal, "error"));
    Result *named = result_error(source, &error);
    loyd_result_free(refusal);
    return named;
}

/* The job borrows the split's board. False, with nothing to close, if the goal doesn't fit. */
static bool open_stage(Split *split, const char *name, const TileOptions *options, Job *job) {
    QueryRunner *runner = split->runner;
    double seconds = (runner->deadline - clock_now()) / split->left--;
    Limits limits = {isfinite(seconds), seconds > 0 ? seconds : 0, .optimal = isinf(seconds)};
    resources_trim(runner->resources);
    tile_job_open(job, runner->resources, options, &limits, &split->entry);
    if (job->policy || (job->refusal && !loyd_has(job->refusal, "error"))) return true;
    query_runner_give_up(runner, blame_stage(job_answer(job), job->source, name));
    job_close(job);
    return false;
}

static void add_best(QueryRunner *runner, Job *job, const Moves *played, Result *stage) {
    if (!job->policy) return;
    const Instance *instance = &tile_job(job)->instance;
    if (!instance_is_solved(instance, instance->board) && !moves_copy(&job->search.best, played)) {
        query_runner_no_memory(runner);
        return;
    }
    batch_run(&(Batch){runner->resources, runner->monitor, .task = "solving a stage"}, job, 1);
    Result *answer = result_finish(job_answer(job));
    if (loyd_has(answer, "error")) {
        query_runner_give_up(runner, answer);
        return;
    }
    if (loyd_has(answer, "moves")) {
        result_text(stage, "best_moves", loyd_text(answer, "moves"));
        result_integer(stage, "best_length", (int64_t)job_length(job));
    }
    result_truth(stage, "optimal", loyd_number(answer, "optimal") > 0);
    result_integer(stage, "lower_bound", job->search.lower_bound);
    loyd_result_free(answer);
}

/* Of the moves that remain: the steps up to the instance's goal, or NO_ARRIVAL. */
static size_t find_arrival(Split *split, const Instance *instance) {
    Rules *ordinary = instance->rules ? NULL : rules_of_goal(instance->goal);
    const Rules *rules = instance->rules ? instance->rules : ordinary;
    if (!rules) query_runner_no_memory(split->runner);
    size_t steps =
        rules ? arrival_steps(rules, instance->metric, instance->board, &split->rest) : NO_ARRIVAL;
    free(ordinary);
    return steps;
}

/* Returns whether they end at the instance's goal. */
static bool add_played(Split *split, const Instance *instance, const Moves *played, Result *stage) {
    result_own_text(stage, "moves", instance_print_moves(instance, played, instance->board));
    result_integer(stage, "length", (int64_t)instance_length(instance, played));
    Board *end = board_copy(instance->board);
    if (!end) return query_runner_no_memory(split->runner);
    moves_play(played, end);
    result_own_text(stage, "board", instance_print_board(instance, end));
    bool reached = instance_is_solved(instance, end);
    free(end);
    return reached;
}

static void add_stage(Split *split, const char *name, const TileOptions *options) {
    Job job;
    if (!open_stage(split, name, options, &job)) return;
    const Instance *instance = &tile_job(&job)->instance;
    Result *stage = result_record(split->list, NULL);
    result_text(stage, "name", name);
    Moves played = {split->rest.steps, split->rest.count, 0};
    if (split->left) played.count = find_arrival(split, instance);
    bool reached = played.count != NO_ARRIVAL && add_played(split, instance, &played, stage);
    if (!reached) played.count = 0;
    result_truth(stage, "reached", reached);
    add_best(split->runner, &job, &played, stage);
    job_close(&job);
    moves_play(&played, split->entry.board);
    if (played.count)
        split->rest = (Moves){played.steps + played.count, split->rest.count - played.count, 0};
}

static void add_named_stage(Split *split, Text name, TileOptions options) {
    Options named = {0};
    Error error;
    char *text = options_set_stage(&named, name, &error);
    options.has_goal = true;
    options.standard_goal = named.tile.standard_goal;
    options.goal_text = named.tile.goal_text;
    options.goal = named.tile.goal;
    if (text)
        add_stage(split, text, &options);
    else
        query_runner_no_memory(split->runner);
    free(text);
    options_free(&named);
}

void review_stages(QueryRunner *runner, const Options *options, const Replay *replay,
                   Result *result) {
    Split split = {runner, *runner->instance->entry, replay->legal, 1,
                   result_list(result, "stages")};
    split.entry.board = board_copy(split.entry.board);
    if (!split.entry.board) query_runner_no_memory(runner);
    for (StageList list = stage_list(options->stages); stage_list_next(&list).size;) split.left++;
    TileOptions puzzle = tile_options_of_puzzle(&options->tile);
    for (StageList list = stage_list(options->stages); split.left > 1 && !runner->failed;)
        add_named_stage(&split, stage_list_next(&list), puzzle);
    if (!runner->failed) add_stage(&split, "goal", &puzzle);
    free(split.entry.board);
}
