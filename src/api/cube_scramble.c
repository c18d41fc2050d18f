/* loyd_cube_scramble: a random state, and moves that make it. */
#include "api/solver.h"
#include "cube/model/facelets.h"
#include "cube/model/solvability.h"
#include "cube/model/turns.h"
#include "cube/solve/cube_policy.h"
#include "loyd/cube.h"
#include "text/result.h"

loyd_result *loyd_cube_scramble(loyd_solver *solver) {
    Resources *resources = solver_resources(solver);
    CubePolicy *policy = resources ? cube_policy_for(resources) : NULL;
    if (!policy) return result_finish(NULL);
    Error error;
    const TwoPhase *tables = cube_policy_two_phase(policy, resources, &error);
    if (!tables) return result_finish(result_error(NULL, &error));
    Random random = seed_stream_next(&solver->seeds, &solver->options);
    Cube cube = cube_shuffled(&random);
    Search search = {0};
    Result *result = NULL;
    if (two_phase_first(tables, &cube, &search)) {
        cube_moves_reverse(&search.best);
        result = result_new(LOYD_OK, "scrambled");
        result_own_text(result, "scramble", turns_print(&search.best));
        result_text(result, "cube", facelets_of(&cube).letters);
        result_integer(result, "seed", (int64_t)solver->seeds.seed);
    }
    moves_free(&search.best);
    return result_finish(result);
}
