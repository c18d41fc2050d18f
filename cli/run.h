/* The loyd command, from its arguments to its exit code. */
#ifndef LOYD_CLI_RUN_H
#define LOYD_CLI_RUN_H

#include "loyd.h"

/* Gets the solver once it has its options. */
typedef loyd_status SolverSetup(void *context, loyd_solver *solver);

/* `set_up` may be NULL. It leaves signals caught, for the caller to clean up and call process_end.
 */
int run_command(int argc, char **argv, SolverSetup *set_up, void *context);

#endif
