/* The public calls that solve boards. */
#include "api/solving.h"
#include "tile/notation/entry.h"
#include "tile/play/all_solutions.h"
#include "tile/play/hint.h"

enum { DEVICE_JOBS = 1 << 16 /* that fill a GPU */ };

static Result *answer_all(Solving *solving, Job *job) {
    return all_solutions_answer(&solving->batch, job, most_solutions(solving->options));
}

static Result *answer_hint(Solving *solving, Job *job) {
    return hint_answer(&solving->batch, job, &solving->solver->plan);
}

static void solve_all(loyd_solver *solver, const Entry *const *entries, size_t count,
                      Answerer *answer, Taker *take, void *context) {
    Solving solving;
    solving_begin(&solving, solver, &solver->options, &board_inputs, count, take, context);
    solving.answer = answer;
    if (solving_share(&solving)) solving_run(&solving, (const void *)entries, count);
}

static void solve_as_asked(loyd_solver *solver, const Entry *const *entries, size_t count,
                           Taker *take, void *context) {
    solve_all(solver, entries, count, solver->options.all ? answer_all : NULL, take, context);
}

loyd_status loyd_solve_many(loyd_solver *solver, loyd_board *const *boards, size_t count,
                            loyd_callback *receive, void *context) {
    Delivery delivery = {receive, context, LOYD_OK};
    solve_as_asked(solver, (const Entry *const *)boards, count, deliver_result, &delivery);
    return delivery.highest;
}

size_t loyd_batch_size(const loyd_solver *solver) {
    Budget budget = budget_of(&solver->options.resources);
    size_t shared =
        budget.jobs * (size_t)(solver->cluster ? cluster_helpers(solver->cluster) + 1 : 1);
    if (solver->options.resources.device >= DEVICE_GPUS && shared < DEVICE_JOBS)
        shared = DEVICE_JOBS;
    return shared < budget.most_jobs ? shared : budget.most_jobs;
}

loyd_result *loyd_solve(loyd_solver *solver, const loyd_board *board) {
    Result *result = NULL;
    solve_as_asked(solver, &board, 1, keep_result, &result);
    return result_finish(result);
}

loyd_result *loyd_hint(loyd_solver *solver, const loyd_board *board) {
    Result *result = NULL;
    solve_all(solver, &board, 1, answer_hint, keep_result, &result);
    return result_finish(result);
}

loyd_result *loyd_solve_text(const char *text) {
    loyd_solver *solver = loyd_solver_new();
    loyd_board *board = loyd_board_parse(solver, text);
    Result *result = solver ? loyd_solve(solver, board) : result_finish(NULL);
    loyd_board_free(board);
    loyd_solver_free(solver);
    return result;
}
