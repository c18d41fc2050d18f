/* The public call that solves a cube. */
#include <math.h>

#include "api/solver.h"
#include "cube/model/turns.h"
#include "cube/solve/cube_instance.h"
#include "cube/solve/cube_schedule.h"
#include "graph/limit.h"
#include "loyd/cube.h"
#include "os/clock.h"
#include "run/cluster/leader.h"

static const double DEFAULT_SECONDS = 1;

static double time_limit(const Options *options) {
    return options->has_time ? options->time : options->optimal ? INFINITY : DEFAULT_SECONDS;
}

static bool resume(loyd_solver *solver, CubeJob *job, Error *error) {
    const JobState *known = &(JobState){0};
    if (solver->options.checkpoint) {
        job->checkpoint = solver_checkpoint(solver, PUZZLE_CUBE, error);
        known = job->checkpoint ? checkpoint_admit_cube(job->checkpoint, job->cube, error) : NULL;
    }
    if (known) return cube_job_resume(job, known) || fail_memory(error);
    solver_close_checkpoint(solver);
    return false;
}

/* A cube's own scramble, undone, is a solution before any search. */
static bool start_from_scramble(CubeJob *job, const Moves *scramble) {
    Moves undone;
    if (!turns_undo(scramble, &undone)) return false;
    if (cube_job_is_proven(job))
        moves_free(&undone);
    else
        metric_keep_shorter(METRIC_STM, &job->search.moves, &undone);
    return true;
}

/* It has none only if the memory cap left room for no search. */
static bool has_solution(const CubeJob *job) {
    return job->search.moves.count || cube_job_is_proven(job);
}

/* Whether the moves solve the cube, in no fewer than were proven necessary. */
static bool replay(const CubeJob *job, Error *error) {
    if (!has_solution(job)) return true;
    const Search *search = &job->search;
    Cube end = cube_play(*job->cube, &search->moves);
    if (cube_is_solved(&end) && search->moves.count >= (size_t)search->lower_bound) return true;
    return fail_replay(error);
}

/* The best solution in the time given is an answer, unless only a proven one will do. */
static Result *answer(const CubeInstance *instance, const CubeJob *job, SearchStatus status) {
    bool interrupted = job->watch->interrupted;
    Result *result = NULL;
    if (status == SEARCH_FOUND || (has_solution(job) && !interrupted && !job->optimal)) {
        result = cube_instance_result(instance, LOYD_OK, "solved");
    } else {
        result = cube_instance_result(instance, LOYD_LIMIT, "limit");
        result_text(result, "reason", limit_reason(status, interrupted));
    }
    if (has_solution(job)) {
        cube_add_moves(result, &job->search.moves);
        result_truth(result, "optimal", status == SEARCH_FOUND);
    }
    result_integer(result, "lower_bound", job->search.lower_bound);
    result_integer(result, "nodes", (int64_t)job->search.nodes);
    result_real(result, "seconds", job->seconds);
    return result;
}

/* NULL, with an error, if there is no answer. */
static Result *solve(loyd_solver *solver, const CubeInstance *instance, CubeJob *job,
                     Error *error) {
    if (!job->resources) return result_finish(NULL);
    /* As for boards, a bad checkpoint is the whole run's error, and names no input. */
    if (!resume(solver, job, error)) return result_error(NULL, error);
    if (solver->cluster) cluster_greet(solver->cluster, &solver->options, job->watch);
    bool known = job->search.moves.count && cube_job_is_proven(job);
    if (!start_from_scramble(job, &instance->entry.scramble)) return result_finish(NULL);
    job->watch->deadline = clock_now() + job->limit;
    SearchStatus status = cube_schedule_run(job);
    if (!known) cube_job_save(job);
    fail_memory(error);
    return status != SEARCH_NO_MEMORY && replay(job, error) ? answer(instance, job, status) : NULL;
}

loyd_result *loyd_cube_solve(loyd_solver *solver, const char *cube, const char *source) {
    CubeInstance instance;
    Result *result = cube_instance_open(&instance, cube, source);
    if (result) return result;
    Watch watch;
    solver_watch(solver, &watch);
    CubeJob job = {.cube = &instance.entry.cube,
                   .resources = solver_resources(solver),
                   .watch = &watch,
                   .cluster = solver->cluster,
                   .optimal = solver->options.optimal,
                   .limit = time_limit(&solver->options)};
    Error error;
    result = solve(solver, &instance, &job, &error);
    moves_free(&job.search.moves);
    cube_entry_free(&instance.entry);
    return result_finish(result ? result : result_error(source, &error));
}
