/* The public call that sums up how a heuristic does on a set of boards. */
#include <string.h>

#include "api/estimate.h"
#include "api/solving.h"
#include "tile/solve/tile_domain.h"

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

static bool count_search(Totals *totals, const Result *result) {
    const char *reason = loyd_text(result, "reason");
    if (reason && strcmp(reason, "interrupted") == 0) return false;
    totals->searched++;
    totals->solved += loyd_result_status(result) == LOYD_OK;
    totals->nodes += loyd_number(result, "nodes");
    totals->seconds += loyd_number(result, "seconds");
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
static void open_plain(const Solving *solving, const void *boards, size_t index, Job *job) {
    TileOptions options = solving->options->tile;
    options.heuristic = (char *)estimate_heuristic(solving->options);
    options.strategy = (Strategy){.method = METHOD_IDA};
    options.show = false;
    tile_job_open(job, solving->batch.resources, &options, &solving->options->limits,
                  ((loyd_board *const *)boards)[index]);
    job->may = (Permits){0};
}

static void search_all(loyd_solver *solver, loyd_board *const *boards, size_t count,
                       Totals *totals) {
    static const InputKind plain_inputs = {&tile_domain, .open = open_plain};
    Solving solving;
    solving_begin(&solving, solver, &solver->options, &plain_inputs, count, take, totals);
    solving_run(&solving, (const void *)boards, count);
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
