/* A board's part in its proof, as ProofOps has it.
 *
 * Before each iteration, a small share of its expected cost goes into making it cheaper or
 * needless: trials pick the configuration with the smallest tree, a deeper automaton is fetched,
 * and a beam search looks for a solution as short as the bound. So effort scales with the board. */
#ifndef LOYD_TILE_SOLVE_TILE_PROOF_H
#define LOYD_TILE_SOLVE_TILE_PROOF_H

#include "run/proof.h"
#include "tile/solve/prover.h"

SearchStatus tile_proof_begin(Proof *proof);
SearchStatus tile_proof_prepare(Proof *proof);
SearchStatus tile_proof_split(Proof *proof, TaskSet *task_set);

#endif
