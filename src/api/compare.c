/* The public call that sums up how a method and a heuristic do on a set of boards. */
#include <string.h>

#include "api/estimate.h"
#include "api/method_fields.h"
#include "api/solving.h"
#include "graph/branching_factor.h"
#include "tile/solve/tile_domain.h"

static const char *const LIMITS[] = {"time",  "memory", "nodes",   "depth",
                                     "width", "circle", "unproven"};
enum { LIMIT_KINDS = sizeof LIMITS / sizeof *LIMITS };

typedef struct {
    size_t searched, solved, proven;
    size_t branched; /* of the solved, those that needed a move */
    size_t limited[LIMIT_KINDS];
    double estimates, nodes, expanded, seconds;
    double lengths, branching_factors;
    double table_bytes, peak_open, peak_closed; /* the most of any board */
    bool failed;
    Result *failure;
} Totals;

/* ---- Options ---- */

static bool is_steered(const TileOptions *options) {
    return tile_method(options)->supports & WITH_STEERING;
}

/* Without what the method has no use for, so that one set of options serves several methods. The
 * copy borrows its text. */
static Options compared_options(const Options *given) {
    Options options = *given;
    TileOptions *tile = &options.tile;
    if (tile->strategy.method == METHOD_AUTO) tile->strategy.method = METHOD_IDA;
    tile->strategy = strategy_trimmed(&tile->strategy);
    if (!(tile_method(tile)->supports & WITH_COUNTS)) tile->has_order = false;
    tile->heuristic = is_steered(tile) ? (char *)estimate_heuristic(given) : NULL;
    tile->show = false;
    tile->notation = NOTATION_BLANK; /* which has a letter for each step */
    tile->has_notation = true;
    return options;
}

static void add_ignored(const TileOptions *given, const TileOptions *used, Result *result) {
    const Strategy *all = &given->strategy, *kept = &used->strategy;
    Result *list = result_list(result, "ignored");
    if (given->heuristic && !used->heuristic) result_text(list, NULL, "heuristic");
    if (all->plain != kept->plain) result_text(list, NULL, "plain");
    if (given->has_order != used->has_order) result_text(list, NULL, "order");
    if (all->has_ties != kept->has_ties) result_text(list, NULL, "ties");
    if (all->has_depth != kept->has_depth) result_text(list, NULL, "depth");
    if (all->weight > kept->weight) result_text(list, NULL, "weight");
    if (all->width != kept->width) result_text(list, NULL, "width");
    if (all->batch != kept->batch) result_text(list, NULL, "batch");
}

/* ---- Measuring ---- */

static void keep_most(double *most, const Result *result, const char *field) {
    if (loyd_number(result, field) > *most) *most = loyd_number(result, field);
}

/* This also finds every bad board, and prepares the tables, before anything is timed. */
static void estimate_all(loyd_solver *solver, bool steered, loyd_board *const *boards, size_t count,
                         Totals *totals) {
    for (size_t i = 0; i < count; i++) {
        Result *result = steered ? loyd_estimate(solver, boards[i]) : loyd_check(solver, boards[i]);
        if (loyd_result_status(result) != LOYD_OK) {
            *totals = (Totals){.failed = true, .failure = result};
            return;
        }
        keep_most(&totals->table_bytes, result, "table_bytes");
        totals->estimates += loyd_number(result, "value");
        loyd_result_free(result);
    }
}

static void count_solution(Totals *totals, const Result *result) {
    size_t steps = strlen(loyd_text(result, "moves"));
    totals->solved++;
    totals->proven += loyd_number(result, "optimal") > 0;
    totals->lengths += loyd_number(result, "length");
    if (!steps) return;
    totals->branched++;
    totals->branching_factors += effective_branching_factor(loyd_number(result, "nodes"), steps);
}

static bool count_search(Totals *totals, const Result *result) {
    const char *reason = loyd_text(result, "reason");
    if (reason && strcmp(reason, "interrupted") == 0) return false;
    totals->searched++;
    if (loyd_result_status(result) == LOYD_OK) count_solution(totals, result);
    for (int i = 0; reason && i < LIMIT_KINDS; i++)
        totals->limited[i] += strcmp(reason, LIMITS[i]) == 0;
    totals->nodes += loyd_number(result, "nodes");
    totals->expanded += loyd_number(result, "expanded");
    totals->seconds += loyd_number(result, "seconds");
    keep_most(&totals->peak_open, result, "peak_open");
    keep_most(&totals->peak_closed, result, "peak_closed");
    return true;
}

static bool take(void *context, Result *result) {
    Totals *totals = context;
    result = result_finish(result);
    if (loyd_has(result, "error")) {
        *totals = (Totals){.failed = true, .failure = result};
        return false;
    }
    bool going = count_search(totals, result);
    loyd_result_free(result);
    return going;
}

/* For the counts to be fair, each board gets one search on one thread, and nothing else. */
static void open_alone(const Solving *solving, const void *boards, size_t index, Job *job) {
    board_inputs.open(solving, boards, index, job);
    job->may = (Permits){0};
}

static void search_all(loyd_solver *solver, const Options *options, loyd_board *const *boards,
                       size_t count, Totals *totals) {
    static const InputKind lone_inputs = {&tile_domain, .open = open_alone};
    Solving solving;
    solving_begin(&solving, solver, options, &lone_inputs, count, take, totals);
    solving_run(&solving, (const void *)boards, count);
}

/* ---- The result ---- */

static void add_mean(Result *result, const char *field, double sum, size_t count) {
    result_real(result, field, count ? sum / (double)count : 0);
}

static void add_limits(const Totals *totals, Result *list) {
    for (int i = 0; i < LIMIT_KINDS; i++) {
        if (!totals->limited[i]) continue;
        Result *record = result_record(list, NULL);
        result_text(record, "reason", LIMITS[i]);
        result_integer(record, "boards", (int64_t)totals->limited[i]);
    }
}

static void add_totals(const Totals *totals, bool counted, Result *result) {
    size_t boards = totals->searched;
    result_integer(result, "boards", (int64_t)boards);
    result_integer(result, "solved", (int64_t)totals->solved);
    add_mean(result, "mean_estimate", totals->estimates, boards);
    add_mean(result, "mean_nodes", totals->nodes, boards);
    add_mean(result, "mean_seconds", totals->seconds, boards);
    result_integer(result, "table_bytes", (int64_t)totals->table_bytes);
    result_integer(result, "proven", (int64_t)totals->proven);
    if (totals->solved) add_mean(result, "mean_length", totals->lengths, totals->solved);
    if (totals->branched)
        add_mean(result, "branching_factor", totals->branching_factors, totals->branched);
    if (counted) {
        add_mean(result, "mean_expanded", totals->expanded, boards);
        result_integer(result, "peak_open", (int64_t)totals->peak_open);
        result_integer(result, "peak_closed", (int64_t)totals->peak_closed);
    }
    add_limits(totals, result_list(result, "limits"));
}

static Result *sum_up(const Totals *totals, const TileOptions *given, const TileOptions *used,
                      size_t count) {
    bool whole = totals->searched == count;
    Result *result = whole ? result_new(LOYD_OK, "compared") : result_new(LOYD_LIMIT, "limit");
    result_text(result, "heuristic", used->heuristic ? used->heuristic : "none");
    if (whole)
        add_totals(totals, tile_method(used)->supports & WITH_COUNTS, result);
    else
        result_text(result, "reason", "interrupted");
    add_method_fields(used, result);
    add_ignored(given, used, result);
    return result;
}

loyd_result *loyd_compare(loyd_solver *solver, loyd_board *const *boards, size_t count) {
    if (solver->options.tile.model.estimate) {
        Error error;
        fail_input(&error, "heuristic",
                   "compare measures only loyd's own heuristics, not a function");
        return result_finish(result_error(NULL, &error));
    }
    Options options = compared_options(&solver->options);
    Totals totals = {0};
    estimate_all(solver, is_steered(&options.tile), boards, count, &totals);
    if (count && !totals.failed) search_all(solver, &options, boards, count, &totals);
    if (totals.failed) return result_finish(totals.failure);
    return result_finish(sum_up(&totals, &solver->options.tile, &options.tile, count));
}
