#include "cube/solve/cube_domain.h"

#include <math.h>
#include <stdlib.h>

#include "cube/model/turns.h"
#include "cube/solve/cube_device.h"
#include "cube/solve/cube_proof.h"
#include "os/clock.h"

/* The cube's own scramble, undone, is a solution before any search. The first turn is due at once.
 */
void cube_job_open(Job *job, Resources *resources, const Limits *limits, CubeInstance instance) {
    *job = (Job){&cube_domain, NULL, instance.source, .done = true};
    CubePolicy *policy = resources ? cube_policy_for(resources) : NULL;
    CubeJob *self = job->instance = policy ? malloc(sizeof *self) : NULL;
    if (!self) {
        cube_entry_free(&instance.entry);
        return;
    }
    *self = (CubeJob){instance, .node_ratio = 1};
    job->search.lower_bound = !cube_is_solved(&instance.entry.cube);
    if (job->search.lower_bound && !turns_undo(&instance.entry.scramble, &job->search.best)) return;
    job->schedule = schedule_of(limits, CUBE_SECONDS);
    job->schedule.due = job->may.take_turns = job->may.use_device = true;
    if (!policy->base.waiting) table_policy_price(&policy->base, &resources->tables);
    job_start(job, &policy->base);
}

static void free_instance(void *instance) {
    cube_entry_free(&((CubeJob *)instance)->instance.entry);
    free(instance);
}

static void identify(const Job *job, WireOut *out) {
    put_cube(out, cube_job_cube(job));
}

/* ---- Answers ---- */

static size_t length(const Job *job, const Moves *moves) {
    (void)job;
    return moves->count;
}

static bool replay(const Job *job, Error *error) {
    Cube end = cube_play(*cube_job_cube(job), &job->search.best);
    return cube_is_solved(&end) || fail_replay(error);
}

static Result *start_result(const Job *job, loyd_status status, const char *word) {
    return cube_instance_result(&cube_job(job)->instance, status, word);
}

static void add_moves(const Job *job, Result *result) {
    cube_add_moves(result, &job->search.best);
}

/* Only if the largest table that fits has yet to be built, and might have given a proof. */
static bool advise(const Job *job, int threads, Monitor *monitor) {
    const TablePolicy *policy = job->policy;
    int level = policy->level_count - 1;
    while (level > policy->level && isinf(policy->prices[level])) level--;
    if (job->status != SEARCH_STOPPED || level == policy->level || policy->cached[level])
        return false;
    if (policy->level && !job->schedule.must_prove &&
        cube_proof_seconds(job, level, job_length(job), threads) > job->schedule.limit)
        return false;
    monitor_note(monitor, "there was no time to build the tables that prove more; to build them, "
                          "run loyd table build --cube");
    return true;
}

/* ---- The two-phase search ---- */

/* It needs no turn while the next bound is cheap to have: that may be the solution's length. */
static double forecast(const Job *job, size_t best, int threads) {
    double next =
        cube_proof_seconds(job, job->policy->level, (size_t)job->search.lower_bound + 1, threads);
    return next < schedule_allowance(&job->schedule) ? next
                                                     : cube_proof_forecast(job, best, threads);
}

/* A search's own caller, and an earlier end. */
typedef struct {
    bool (*proceed)(void *context);
    void *context;
    double until;
} Slice;

static bool within_slice(void *context) {
    const Slice *slice = context;
    return slice->proceed(slice->context) && clock_now() < slice->until;
}

/* Ends as SEARCH_FULL if its tables don't fit. */
static SearchStatus improve(Job *job, Resources *resources, double seconds) {
    Search *search = &job->search;
    const Cube *cube = cube_job_cube(job);
    if (cube_is_solved(cube)) return SEARCH_FOUND;
    Error error;
    const TwoPhase *tables = cube_policy_two_phase(cube_job_policy(job), resources, &error);
    if (!tables) return error.fault == FAULT_INPUT ? SEARCH_FULL : SEARCH_NO_MEMORY;
    Slice slice = {search->proceed, search->context, clock_now() + seconds};
    /* The search may stop as soon as it has any solution, and one that was given may be long. */
    if (!job->schedule.turns && search->best.count && !two_phase_first(tables, cube, search))
        return SEARCH_NO_MEMORY;
    if (seconds > cube_job(job)->slice) cube_job(job)->slice = seconds;
    search->proceed = within_slice;
    search->context = &slice;
    SearchStatus status = two_phase_search(tables, cube, resources_threads(resources), search);
    search->proceed = slice.proceed;
    search->context = slice.context;
    return status;
}

const Domain cube_domain = {
    .name = "cube",
    .others = "other cubes",
    .move_codes = FACE_MOVES,
    .length = length,
    .replay = replay,
    .identify = identify,
    .free = free_instance,
    .result = start_result,
    .add_moves = add_moves,
    .advise = advise,
    .proof = {cube_proof_begin, cube_proof_prepare, cube_proof_split, cube_proof_perform,
              cube_proof_describe, cube_proof_join, free},
    .device = &cube_device_ops,
    .improve = improve,
    .forecast = forecast,
    .first_turn = {0.5e-3, 0.5e-3},
};
