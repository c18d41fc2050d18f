/* The tasks of a board, as ProofOps has them: doing one, and telling another process of them. */
#ifndef LOYD_TILE_SOLVE_TILE_TASKS_H
#define LOYD_TILE_SOLVE_TILE_TASKS_H

#include "run/domain.h"

Report tile_tasks_perform(const void *prover, size_t task, Workspace *workspace, Search *search);
void tile_tasks_describe(const void *prover, WireOut *out);
bool tile_tasks_join(void **prover, Resources *resources, WireIn *in, Monitor *monitor);

#endif
