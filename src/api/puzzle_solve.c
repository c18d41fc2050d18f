/* The public calls that solve a puzzle's positions. */
#include <stdlib.h>

#include "api/puzzle_query.h"
#include "api/solving.h"
#include "puzzle/solve/puzzle_all.h"

/* What a query takes, with its text, and the share of the cap that those in hand may have. */
enum { QUERY_BYTES = 1024, STICKER_BYTES = 16, QUERY_SHARE = 64 };

/* Its first field is what the callbacks get. */
typedef struct {
    Solving solving;
    PuzzleStrategy strategy;
} PuzzleSolving;

/* A solver may be used for boards too, so what is only for those is left unread. */
static bool choose_strategy(const Options *options, PuzzleStrategy *strategy, Error *error) {
    if (!puzzle_strategy_init(strategy, &options->tile.strategy, options->tile.heuristic,
                              options->checkpoint ? WITH_CHECKPOINT : 0U, error))
        return false;
    if (puzzle_strategy_is_tuned(strategy) || !(options->all || options->checkpoint)) return true;
    return fail_input(error, options->all ? "method" : "checkpoint",
                      "%s needs the method %s with the heuristic tables, and without --plain",
                      options->all ? "--all" : "a checkpoint", method_names(WITH_TASKS).text);
}

static void open_query(const Solving *solving, const void *queries, size_t index, Job *job) {
    const PuzzleQuery *query = (const PuzzleQuery *)queries + index;
    if (puzzle_query_is_refused(query))
        *job = (Job){&puzzle_domain, .refusal = puzzle_query_refusal(query), .done = true};
    else
        puzzle_job_open(job, solving->batch.resources, &((const PuzzleSolving *)solving)->strategy,
                        &solving->options->limits, &query->instance);
}

static Result *answer_all(Solving *solving, Job *job) {
    if (!job->instance) return job_answer(job);
    return puzzle_answer_all(job, solving->batch.resources, &solving->monitor,
                             most_solutions(solving->options));
}

static void prepare(Solving *solving, PuzzleQuery *query, const loyd_position *position) {
    PuzzleSetup *setup = &solving->solver->puzzle_setup;
    if (!puzzle_query_open(query, setup, position) ||
        !puzzle_query_decide(query, setup, &solving->monitor))
        return;
    if (query->solvability.solvable != SOLVABLE_UNKNOWN || solving->options->limits.has_time ||
        solving->options->tile.strategy.max_nodes || setup->warned)
        return;
    setup->warned = true;
    monitor_note(&solving->monitor,
                 "it is not known whether this position can be solved, as %s; the search may not "
                 "end, and --time limits it",
                 query->solvability.reason);
}

/* All are decided before any is admitted to the checkpoint, which has no record of those refused.
 */
static bool solve_some(Solving *solving, PuzzleQuery *queries,
                       const loyd_position *const *positions, size_t count) {
    size_t opened = 0;
    do prepare(solving, &queries[opened], positions[opened]);
    while (++opened < count && !solving->monitor.interrupted);
    bool going = !solving->monitor.interrupted;
    if (going)
        going = solving_run(solving, queries, count);
    else
        solving->batch.take(solving->batch.context, puzzle_query_is_refused(queries)
                                                        ? puzzle_query_refusal(queries)
                                                        : puzzle_query_interruption(queries));
    while (opened) puzzle_query_close(&queries[--opened]);
    return going;
}

static size_t most_queries(const loyd_solver *solver) {
    uint64_t each =
        QUERY_BYTES + STICKER_BYTES * (uint64_t)solver->puzzle_setup.definition->stickers;
    return (size_t)(budget_of(&solver->options.resources).memory / QUERY_SHARE / each) + 1;
}

static void solve_all(loyd_solver *solver, const loyd_puzzle *puzzle,
                      const loyd_position *const *positions, size_t count, Taker *take,
                      void *context) {
    static const InputKind queries_kind = {&puzzle_domain, open_query, mark_puzzles, NULL};
    Result *refusal = puzzle_setup_open(&solver->puzzle_setup, puzzle, &solver->options);
    PuzzleSolving call;
    Error error;
    if (!refusal && !choose_strategy(&solver->options, &call.strategy, &error))
        refusal = result_finish(result_error(NULL, &error));
    if (refusal) take(context, refusal);
    if (refusal || !count) return;
    size_t most = most_queries(solver);
    if (most > count) most = count;
    PuzzleQuery *queries = calloc(most, sizeof *queries);
    if (!queries) {
        take(context, NULL);
        return;
    }
    Solving *solving = &call.solving;
    solving_begin(solving, solver, &solver->options, &queries_kind, count, take, context);
    if (solver->options.all) solving->answer = answer_all;
    bool going = solving_share(solving);
    for (size_t first = 0; going && first < count; first += most)
        going = solve_some(solving, queries, positions + first,
                           most < count - first ? most : count - first);
    free(queries);
}

loyd_status loyd_puzzle_solve_many(loyd_solver *solver, const loyd_puzzle *puzzle,
                                   loyd_position *const *positions, size_t count,
                                   loyd_callback *receive, void *context) {
    Delivery delivery = {receive, context, LOYD_OK};
    solve_all(solver, puzzle, (const loyd_position *const *)positions, count, deliver_result,
              &delivery);
    return delivery.highest;
}

loyd_result *loyd_puzzle_solve(loyd_solver *solver, const loyd_puzzle *puzzle,
                               const loyd_position *position) {
    Result *result = NULL;
    solve_all(solver, puzzle, &position, 1, keep_result, (void *)&result);
    return result_finish(result);
}
