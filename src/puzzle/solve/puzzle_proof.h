/* A puzzle's iterations: whole on one thread, or as tasks, each of which is a range of prefixes. */
#ifndef LOYD_PUZZLE_SOLVE_PUZZLE_PROOF_H
#define LOYD_PUZZLE_SOLVE_PUZZLE_PROOF_H

#include "puzzle/solve/puzzle_job.h"
#include "run/proof.h"

SearchStatus puzzle_search_alone(Job *job, Workspace *workspace);

SearchStatus puzzle_proof_begin(Proof *proof);
SearchStatus puzzle_proof_prepare(Proof *proof);
SearchStatus puzzle_proof_split(Proof *proof, TaskSet *task_set);
Report puzzle_proof_perform(const void *prover, size_t task, Workspace *workspace, Search *search);
void puzzle_proof_describe(const void *prover, WireOut *out);
bool puzzle_proof_join(void **prover, Resources *resources, WireIn *in, Monitor *monitor);
void puzzle_proof_release(void *prover);

#endif
