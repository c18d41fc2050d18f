/* A cube's part in its proof.
 *
 * Before each iteration, a larger pruning table is fetched if that pays, and the two-phase search
 * gets a small share of the iteration's cost, to try to make it needless. */
#ifndef LOYD_CUBE_SOLVE_CUBE_PROOF_H
#define LOYD_CUBE_SOLVE_CUBE_PROOF_H

#include "cube/ida/tasks.h"
#include "cube/solve/cube_job.h"
#include "run/proof.h"

typedef struct {
    CubeRoot root;
    const CubePolicy *policy;
    int bound;
} CubeProver;

/* As ProofOps has them. The prover is released with free(). */
SearchStatus cube_proof_begin(Proof *proof);
SearchStatus cube_proof_prepare(Proof *proof);
SearchStatus cube_proof_split(Proof *proof, TaskSet *task_set);
Report cube_proof_perform(const void *prover, size_t task, Workspace *workspace, Search *search);
void cube_proof_describe(const void *prover, WireOut *out);
bool cube_proof_join(void **prover, Resources *resources, WireIn *in, Monitor *monitor);

/* The seconds that it takes at worst, with that level's table, to rule out all below `length`. */
double cube_proof_seconds(const Job *job, int level, size_t length, int threads);

/* The same with the level that would be quickest, its price included. */
double cube_proof_forecast(const Job *job, size_t length, int threads);

void put_cube(WireOut *out, const Cube *cube);

#endif
