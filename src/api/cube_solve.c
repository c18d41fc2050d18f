/* The public call that solves a cube. */
#include "api/solving.h"
#include "cube/solve/cube_domain.h"
#include "loyd/cube.h"

typedef struct {
    const char *text, *source;
} CubeInput;

static void open_cube(const Solving *solving, const void *inputs, size_t index, Job *job) {
    const CubeInput *input = (const CubeInput *)inputs + index;
    cube_job_open(job, solving->batch.resources, &solving->options->limits, input->text,
                  input->source);
}

/* Progress counts no cubes, as the call doesn't know how many its caller has. */
loyd_result *loyd_cube_solve(loyd_solver *solver, const char *cube, const char *source) {
    Result *result = NULL;
    Solving solving;
    solving_begin(&solving, solver, &solver->options, 1, keep_result, (void *)&result);
    solving.monitor.total = 0;
    solving.open = open_cube;
    solving_share(&solving, &cube_domain);
    solving_run(&solving, &(CubeInput){cube, source}, 1);
    return result_finish(result);
}
