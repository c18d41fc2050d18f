/* The public call that sums up how a heuristic does on a set of boards. */
#include <string.h>

#include "api/estimate.h"
#include "api/solver.h"
#include "text/result.h"

typedef struct {
    size_t searched, solved;
    double estimates, nodes, seconds;
    double table_bytes; /* the most that any board needed */
    bool failed;
    Result *failure;
} Totals;

/* This also finds every bad board, and prepares the tables, before anything is timed. */
static void estimate_all(loyd_solver *solver, loyd_board *const *boards, size_t count,
                         Totals *totals) {
    for (size_t i = 0; i < count; i++) {
        Result *result = loyd_estimate(solver, boards[i]);
        if (loyd_result_status(result) != LOYD_OK) {
            *totals = (Totals){.failed = true, .failure = result};
            return;
        }
        double bytes = loyd_number(result, "table_bytes");
        if (bytes > totals->table_bytes) totals->table_bytes = bytes;
        totals->estimates += loyd_number(result, "value");
        loyd_result_free(result);
    }
}

static Result *copy_error(const Result *error) {
    static const char *const fields[] = {"source", "error", "code"};
    Result *copy = result_new(loyd_result_status(error), "error");
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        if (loyd_has(error, fields[i])) result_text(copy, fields[i], loyd_text(error, fields[i]));
    return copy;
}

static bool count_search(void *context, const loyd_result *result) {
    Totals *totals = context;
    if (loyd_has(result, "error")) {
        *totals = (Totals){.failed = true, .failure = copy_error(result)};
        return false;
    }
    const char *reason = loyd_text(result, "reason");
    if (reason && strcmp(reason, "interrupted") == 0) return false;
    totals->searched++;
    totals->solved += loyd_result_status(result) == LOYD_OK;
    totals->nodes += loyd_number(result, "nodes");
    totals->seconds += loyd_number(result, "seconds");
    return true;
}

/* The stand-in borrows the solver's resources, which estimating has made, and owns nothing. */
static void search_all(const loyd_solver *solver, loyd_board *const *boards, size_t count,
                       Totals *totals) {
    loyd_solver stand_in = *solver;
    stand_in.options.heuristic = (char *)estimate_heuristic(&solver->options);
    stand_in.options.method = METHOD_IDA;
    stand_in.options.show = false;
    stand_in.options.all = false;
    stand_in.options.alone = true;
    stand_in.options.checkpoint = NULL;
    stand_in.checkpoint = NULL;
    stand_in.cluster = NULL;
    loyd_solve_many(&stand_in, boards, count, count_search, totals);
}

static Result *sum_up(const Totals *totals, const char *heuristic, size_t count) {
    bool whole = totals->searched == count;
    Result *result = whole ? result_new(LOYD_OK, "compared") : result_new(LOYD_LIMIT, "limit");
    result_text(result, "heuristic", heuristic);
    if (!whole) {
        result_text(result, "reason", "interrupted");
        return result;
    }
    double boards = count ? (double)count : 1;
    result_integer(result, "boards", (int64_t)count);
    result_integer(result, "solved", (int64_t)totals->solved);
    result_real(result, "mean_estimate", totals->estimates / boards);
    result_real(result, "mean_nodes", totals->nodes / boards);
    result_real(result, "mean_seconds", totals->seconds / boards);
    result_integer(result, "table_bytes", (int64_t)totals->table_bytes);
    return result;
}

loyd_result *loyd_compare(loyd_solver *solver, loyd_board *const *boards, size_t count) {
    Totals totals = {0};
    estimate_all(solver, boards, count, &totals);
    if (count && !totals.failed) search_all(solver, boards, count, &totals);
    if (totals.failed) return result_finish(totals.failure);
    return result_finish(sum_up(&totals, estimate_heuristic(&solver->options), count));
}
