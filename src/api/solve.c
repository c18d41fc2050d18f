/* The public calls that solve boards. */
#include "api/solve.h"

#include "run/checkpoint.h"
#include "run/cluster/leader.h"
#include "tile/play/all_solutions.h"
#include "tile/play/hint.h"

/* Boards that are open at once. This bounds the memory that a call adds to the caller's own. */
enum { WINDOW = 1 << 16 };

enum { DEFAULT_SOLUTIONS = 100000 };

/* Stops early rather than hold too many table policies. Returns how many it opened. */
static size_t open_jobs(const Batch *batch, Job *jobs, const Entry *const *entries, size_t count) {
    Resources *resources = batch->resources;
    resources_trim(resources);
    size_t opened = 0;
    for (; opened < count && (!resources || resources->policy_count < MAX_POLICIES); opened++)
        job_open(&jobs[opened], resources, batch->options, entries[opened]);
    return opened;
}

/* Closes the jobs whose saved solutions must wait for room. On failure the batch's taker gets the
 * error, in place of all answers. */
static bool consult_checkpoint(loyd_solver *solver, Batch *batch, Job *jobs, size_t *count) {
    if (!solver->options.checkpoint) return true;
    Error error;
    batch->checkpoint = solver_checkpoint(solver, PUZZLE_BOARD, &error);
    if (batch->checkpoint) {
        size_t capacity = checkpoint_room(batch->checkpoint, *count);
        while (*count > capacity) job_close(&jobs[--*count]);
        if (checkpoint_admit(batch->checkpoint, &solver->options, jobs, capacity, &error))
            return true;
    }
    solver_close_checkpoint(solver);
    batch->take(batch->context, result_error(NULL, &error));
    return false;
}

static Result *answer_all(loyd_solver *solver, const Batch *batch, Job *job) {
    int most = solver->options.max_solutions;
    return shortest_answer(batch, job, (size_t)(most ? most : DEFAULT_SOLUTIONS));
}

static Result *answer_hint(loyd_solver *solver, const Batch *batch, Job *job) {
    return hint_answer(batch, job, &solver->plan);
}

/* An answerer wants all threads, so it can't be called from inside the batch. */
static bool run_and_answer(loyd_solver *solver, Batch *batch, Job *job, Answerer *answer) {
    Batch silent = *batch;
    silent.take = NULL;
    batch_run(&silent, job, 1);
    batch->watch->done = ++batch->answered;
    return batch->take(batch->context, answer(solver, batch, job)) && !batch->watch->interrupted;
}

Batch solve_begin(loyd_solver *solver, const Options *options, Watch *watch, size_t total) {
    solver_watch(solver, watch);
    watch->total = total;
    if (solver->cluster) cluster_greet(solver->cluster, options, watch);
    return (Batch){solver_resources(solver), options, watch, .total = total,
                   .cluster = solver->cluster};
}

bool solve_entries(loyd_solver *solver, Batch *batch, const Entry *const *entries, size_t count,
                   Answerer *answer) {
    Job only;
    size_t window = answer ? 1 : count < WINDOW ? count : WINDOW;
    Job *many = window > 1 ? calloc(window, sizeof *many) : NULL;
    Job *jobs = many ? many : &only;
    if (!many) window = 1;
    bool going = true;
    while (going && count) {
        size_t opened = open_jobs(batch, jobs, entries, count < window ? count : window);
        going =
            consult_checkpoint(solver, batch, jobs, &opened) &&
            (answer ? run_and_answer(solver, batch, jobs, answer) : batch_run(batch, jobs, opened));
        for (size_t i = 0; i < opened; i++) job_close(&jobs[i]);
        entries += opened;
        count -= opened;
    }
    free(many);
    return going;
}

static void solve_all(loyd_solver *solver, const Entry *const *entries, size_t count,
                      Answerer *answer, Taker *take, void *context) {
    Watch watch;
    Batch batch = solve_begin(solver, &solver->options, &watch, count);
    batch.take = take;
    batch.context = context;
    solve_entries(solver, &batch, entries, count, answer);
}

static void solve_as_asked(loyd_solver *solver, const Entry *const *entries, size_t count,
                           Taker *take, void *context) {
    solve_all(solver, entries, count, solver->options.all ? answer_all : NULL, take, context);
}

typedef struct {
    loyd_callback *receive;
    void *context;
    loyd_status highest;
} Delivery;

static bool deliver(void *context, Result *result) {
    Delivery *delivery = context;
    return result_deliver(result, delivery->receive, delivery->context, &delivery->highest);
}

loyd_status loyd_solve_many(loyd_solver *solver, loyd_board *const *boards, size_t count,
                            loyd_callback *receive, void *context) {
    Delivery delivery = {receive, context, LOYD_OK};
    solve_as_asked(solver, (const Entry *const *)boards, count, deliver, &delivery);
    return delivery.highest;
}

size_t loyd_batch_size(const loyd_solver *solver) {
    Budget budget = budget_of(&solver->options);
    size_t shared =
        budget.boards * (size_t)(solver->cluster ? solver->cluster->helper_count + 1 : 1);
    return shared < budget.most_boards ? shared : budget.most_boards;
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
