/* The public call that solves a cube. */
#include "api/cube_open.h"
#include "api/cube_question.h"
#include "api/solving.h"
#include "cube/solve/cube_domain.h"
#include "loyd/cube.h"

static void open_cube(const Solving *solving, const void *instances, size_t index, Job *job) {
    cube_job_open(job, solving->batch.resources, &solving->options->limits,
                  ((const CubeInstance *)instances)[index]);
}

/* Progress counts no cubes, as the call doesn't know how many its caller has. */
loyd_result *loyd_cube_solve(loyd_solver *solver, const char *cube, const char *source) {
    static const InputKind cube_inputs = {&cube_domain, open_cube, mark_cubes, NULL};
    CubeInstance instance;
    Result *result = cube_open(&instance, &solver->options, cube, source);
    if (result) return result;
    if (solver->options.all || !cube_rules_are_usual(&instance.entry.rules)) {
        result = cube_question_answer(solver, &instance);
        cube_entry_free(&instance.entry);
        return result;
    }
    Solving solving;
    solving_begin(&solving, solver, &solver->options, &cube_inputs, 1, keep_result,
                  (void *)&result);
    solving.monitor.total = 0;
    solving_share(&solving); /* which can fail only for a domain with a use for devices */
    solving_run(&solving, &instance, 1);
    return result_finish(result);
}
