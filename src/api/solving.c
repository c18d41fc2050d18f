#include "api/solving.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cube/solve/cube_domain.h"
#include "puzzle/solve/puzzle_domain.h"
#include "tile/solve/tile_domain.h"

enum {
    WINDOW = 1 << 16,   /* jobs that are open at once, which bounds what a call adds to its caller's
                           memory */
    UNSAVED_SHARE = 64, /* of the cap, for a checkpoint's finished records while the disk is full */
};

void solving_begin(Solving *solving, loyd_solver *solver, const Options *options,
                   const InputKind *kind, size_t total, Taker *take, void *context) {
    *solving = (Solving){solver, options, .kind = kind};
    solver_monitor(solver, &solving->monitor);
    solving->monitor.total = total;
    solving->batch =
        (Batch){solver_resources(solver), &solving->monitor, take, context, .total = total};
}

bool solving_share(Solving *solving) {
    loyd_solver *solver = solving->solver;
    const ResourceOptions *options = &solving->options->resources;
    Batch *batch = &solving->batch;
    if (solving->kind->domain->device && batch->resources) {
        Error error;
        if (!devices_usable(solver->devices))
            solver->devices = devices_new(options, batch->resources, &error);
        if (!solver->devices) {
            batch->take(batch->context, result_error(NULL, &error));
            return false;
        }
        backends_add(&batch->backends, devices_backend(solver->devices, &solving->monitor));
    }
    if (solver->cluster)
        backends_add(&batch->backends, cluster_greet(solver->cluster, options, &solving->monitor));
    solving->saves = solving->options->checkpoint != NULL;
    return true;
}

bool deliver_result(void *context, Result *result) {
    Delivery *delivery = context;
    return result_deliver(result, delivery->receive, delivery->context, &delivery->highest);
}

/* ---- The checkpoint ---- */

bool mark_cubes(const Options *options, uint64_t *mark) {
    (void)options;
    *mark = CUBE_MARK;
    return true;
}

bool mark_puzzles(const Options *options, uint64_t *mark) {
    (void)options;
    *mark = PUZZLE_MARK;
    return true;
}

/* The mark of boards is a hash of their options. */
static const char *kind_marked(uint64_t mark) {
    if (mark == CUBE_MARK) return "cubes";
    return mark == PUZZLE_MARK ? "puzzles from a definition" : "boards";
}

static bool check_kind(const CheckpointFile *file, uint64_t mark, Error *error) {
    const char *found = kind_marked(checkpoint_file_mark(file)), *wanted = kind_marked(mark);
    if (strcmp(found, wanted) == 0) return true;
    char owner[64];
    snprintf(owner, sizeof owner, "%s, not %s", found, wanted);
    return checkpoint_file_refuse_for(file, owner, error);
}

/* It stays open from one call to the next. Fails unless it is for this domain and these options. */
static bool open_checkpoint(Solving *solving, Error *error) {
    loyd_solver *solver = solving->solver;
    const Options *options = solving->options;
    uint64_t mark = 0;
    if (!solving->kind->mark(options, &mark)) return fail_memory(error);
    if (!solver->checkpoint) {
        size_t spare = (size_t)(budget_of(&options->resources).memory / UNSAVED_SHARE);
        CheckpointFile *file = checkpoint_file_open(options->checkpoint, mark, spare, error);
        if (!file) return false;
        solver->checkpoint = checkpoint_new(file);
        if (!solver->checkpoint) return fail_memory(error);
    }
    const CheckpointFile *file = checkpoint_file(solver->checkpoint);
    return check_kind(file, mark, error) &&
           (!solving->kind->resumes || solving->kind->resumes(options, mark, file, error));
}

/* Closes the jobs whose saved solutions must wait for room. On failure the taker gets the error, in
 * place of all answers. */
static bool consult_checkpoint(Solving *solving, Job *jobs, size_t *count) {
    Batch *batch = &solving->batch;
    if (!solving->saves) return true;
    Error error;
    if (open_checkpoint(solving, &error)) {
        batch->checkpoint = solving->solver->checkpoint;
        size_t capacity = checkpoint_room(batch->checkpoint, *count);
        while (*count > capacity) job_close(&jobs[--*count]);
        if (checkpoint_admit(batch->checkpoint, jobs, capacity, &error)) return true;
    }
    solver_close_checkpoint(solving->solver);
    batch->take(batch->context, result_error(NULL, &error));
    return false;
}

/* ---- Batches ---- */

/* Stops early rather than hold too many policies. Returns how many it opened. */
static size_t open_jobs(const Solving *solving, Job *jobs, const void *inputs, size_t first,
                        size_t count) {
    Resources *resources = solving->batch.resources;
    resources_trim(resources);
    size_t opened = 0;
    for (; opened < count && (!resources || resources->policy_count < MAX_POLICIES); opened++)
        solving->kind->open(solving, inputs, first + opened, &jobs[opened]);
    return opened;
}

/* An answerer wants all threads, so it can't be called from inside the batch. */
static bool run_and_answer(Solving *solving, Job *job) {
    Batch *batch = &solving->batch;
    Batch silent = *batch;
    silent.take = NULL;
    batch_run(&silent, job, 1);
    batch->monitor->done = ++batch->answered;
    return batch->take(batch->context, solving->answer(solving, job)) &&
           !batch->monitor->interrupted;
}

bool solving_run(Solving *solving, const void *inputs, size_t count) {
    Job only;
    bool on_this_thread = solving->options->tile.model.estimate != NULL;
    size_t window = solving->answer || on_this_thread ? 1 : count < WINDOW ? count : WINDOW;
    Job *many = window > 1 ? calloc(window, sizeof *many) : NULL;
    Job *jobs = many ? many : &only;
    if (!many) window = 1;
    bool going = true;
    for (size_t first = 0; going && count;) {
        size_t opened = open_jobs(solving, jobs, inputs, first, count < window ? count : window);
        going = consult_checkpoint(solving, jobs, &opened) &&
                (solving->answer ? run_and_answer(solving, jobs)
                                 : batch_run(&solving->batch, jobs, opened));
        for (size_t i = 0; i < opened; i++) job_close(&jobs[i]);
        first += opened;
        count -= opened;
    }
    free(many);
    return going;
}

/* ---- Boards ---- */

static void open_board(const Solving *solving, const void *entries, size_t index, Job *job) {
    tile_job_open(job, solving->batch.resources, &solving->options->tile, &solving->options->limits,
                  ((const Entry *const *)entries)[index]);
}

static bool mark_boards(const Options *options, uint64_t *mark) {
    return tile_checkpoint_mark(&options->tile, mark);
}

static bool resumes_boards(const Options *options, uint64_t mark, const CheckpointFile *file,
                           Error *error) {
    return method_check(tile_method(&options->tile), WITH_CHECKPOINT, error) &&
           (checkpoint_file_mark(file) == mark ||
            checkpoint_file_refuse_for(file, "another method, heuristic or metric", error));
}

const InputKind board_inputs = {&tile_domain, open_board, mark_boards, resumes_boards};
