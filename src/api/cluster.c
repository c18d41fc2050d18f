/* The public calls that join solvers in a cluster. */
#include <stdlib.h>

#include "api/solver.h"
#include "cube/solve/cube_domain.h"
#include "puzzle/solve/puzzle_domain.h"
#include "run/cluster/helper.h"
#include "tile/solve/tile_domain.h"

loyd_status loyd_lead(loyd_solver *solver, int helpers, loyd_sender *send, loyd_receiver *receive,
                      void *context) {
    free(solver->cluster);
    solver->cluster = helpers > 0 ? cluster_new((Link){send, receive, context}, helpers) : NULL;
    if (solver->cluster || helpers <= 0) return LOYD_OK;
    fail_memory(&solver->last_error);
    return LOYD_FAILED;
}

/* The leader's options say what memory may be held, so the solver's own tables go first. */
loyd_status loyd_serve(loyd_solver *solver, loyd_sender *send, loyd_receiver *receive,
                       void *context) {
    static const Domain *const domains[] = {&tile_domain, &cube_domain, &puzzle_domain, NULL};
    solver_free_resources(solver);
    Monitor monitor;
    solver_monitor(solver, &monitor);
    return helper_serve(&(Link){send, receive, context}, domains, &monitor, &solver->last_error)
               ? LOYD_OK
               : LOYD_FAILED;
}
