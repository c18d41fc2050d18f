/* loyd_review: verifies someone's moves, finds their mistakes, and shortens them. */
#include "api/replay.h"
#include "api/review_stages.h"
#include "api/solver.h"
#include "os/clock.h"
#include "tile/play/move_analysis.h"
#include "tile/play/shorten.h"
#include "tile/solve/solvability_text.h"
#include "tile/solve/tile_domain.h"

/* Of the time limit. Each further board that is judged costs more than the last, so judging gains
 * less from time than shortening does. It gets back what that leaves. */
static const double ANALYSIS_SHARE = 0.25;

/* Of the time limit too. Stages come first, and the rest share what they leave. */
static const double STAGES_SHARE = 0.5;

typedef struct {
    const Replay *replay;
    QueryRunner runner;
    MoveAnalysis analysis; /* {0} if the board is unsolvable, as no board then has a distance */
    bool with_path;        /* the result lists the boards, and so gets their distances */
    Moves shortened;
    bool shortest;
} Review;

/* Moves that miss the goal must still end on a board that prints as theirs does. */
static bool shorten_to_end(Review *review) {
    const Instance *instance = review->runner.instance;
    const Labels *names = instance->entry->names;
    if (!rules_have_costs(instance->rules) && !(names && labels_repeat(names)))
        return shorten(&review->runner, NULL, &review->shortened);
    Error error;
    char *text = instance_print_board(instance, review->replay->end);
    Rules *end = text ? instance_rules_for(instance, text, &error) : NULL;
    bool shortest = end ? shorten(&review->runner, end, &review->shortened)
                        : query_runner_no_memory(&review->runner);
    free(end);
    free(text);
    return shortest;
}

static void shorten_moves(Review *review) {
    QueryRunner *runner = &review->runner;
    const Instance *instance = runner->instance;
    const MoveAnalysis *analysis = &review->analysis;
    if (!moves_copy(&review->shortened, &review->replay->legal)) {
        query_runner_no_memory(runner);
        return;
    }
    if (!instance_is_solved(instance, review->replay->end)) {
        review->shortest = shorten_to_end(review);
    } else if (move_analysis_improve(analysis, &review->shortened)) {
        review->shortest =
            (analysis->distance >= 0 && (size_t)analysis->distance == analysis->best_length) ||
            shorten(runner, instance->rules, &review->shortened);
    }
}

static void examine(Review *review, double start, double seconds) {
    QueryRunner *runner = &review->runner;
    bool solvable = instance_solvable(runner->instance);
    if (solvable && !move_analysis_init(&review->analysis, runner, &review->replay->legal)) return;
    if (solvable && review->with_path && !move_analysis_keep_distances(&review->analysis)) return;
    runner->deadline = start + seconds * ANALYSIS_SHARE;
    if (solvable) move_analysis_run(&review->analysis);
    runner->deadline = start + seconds;
    shorten_moves(review);
    if (solvable) move_analysis_run(&review->analysis);
}

static void add_findings(const Review *review, Result *result) {
    const Instance *instance = review->runner.instance;
    const MoveAnalysis *analysis = &review->analysis;
    result_own_text(result, "shortened",
                    instance_print_moves(instance, &review->shortened, instance->board));
    result_integer(result, "shortened_length",
                   (int64_t)instance_length(instance, &review->shortened));
    result_truth(result, "shortened_optimal", review->shortest);
    Result *mistakes = result_list(result, "mistakes");
    for (size_t move = 1; move <= analysis->count; move++)
        if (move_analysis_is_mistake(analysis, move)) result_integer(mistakes, NULL, (int64_t)move);
    result_truth(result, "complete",
                 analysis->mistakes && (!analysis->unknown || !analysis->count));
    Result *distances = analysis->distances ? result_list(result, "distances") : NULL;
    for (size_t made = 0; distances && made <= analysis->count; made++)
        result_integer(distances, NULL, analysis->distances[made]);
    if (!analysis->mistakes)
        solvability_text_add(result, instance->board, instance->goal, instance->rules,
                             instance->entry->names);
}

static Result *review_replay(loyd_solver *solver, const Instance *instance, const Replay *replay,
                             double start) {
    const Options *options = &solver->options;
    Resources *resources = solver_resources(solver);
    if (!resources) return NULL;
    resources_trim(resources);
    Monitor monitor;
    solver_monitor(solver, &monitor);
    Review review = {.replay = replay};
    query_runner_open(&review.runner, resources, tile_method(&options->tile),
                      options->tile.heuristic, instance, &monitor, 0);
    double seconds = tile_schedule(&options->limits, instance->board->shape).limit;
    Result *result = replay_result(replay, instance, options->tile.show);
    review.with_path = loyd_has(result, "path");
    if (options->stages) {
        review.runner.deadline = start + seconds * STAGES_SHARE;
        review_stages(&review.runner, options, replay, result);
        double now = clock_now();
        seconds -= now - start;
        start = now;
    }
    examine(&review, start, seconds);
    if (!review.runner.failed) add_findings(&review, result);
    move_analysis_release(&review.analysis);
    moves_free(&review.shortened);
    return query_runner_close(&review.runner, result);
}

loyd_result *loyd_review(loyd_solver *solver, const loyd_board *board, const char *moves) {
    enum { COPIES = 4 }; /* the moves and the shortened ones, here and in the caller's hands */
    return replay_answer(solver, board, moves, review_replay, COPIES);
}
