/* Picks a board's configuration by trial. Single look-ups run a small iteration first, if the
 * budget allows, and the best are paired. Then all pairs run one, and the best third of them the
 * next, for as long as the budget lasts. */
#ifndef LOYD_TILE_SOLVE_TRIALS_H
#define LOYD_TILE_SOLVE_TRIALS_H

#include "run/proof.h"

/* About how many times larger each iteration is than the one before. */
enum { GROWTH = 8 };

/* The nodes that the next iteration is expected to take. */
static inline double expected_nodes(const Proof *proof) {
    return (double)proof->job->proof_state.last_nodes * GROWTH;
}

/* Compares the configurations on early iterations, and switches to the best. */
SearchStatus trials_run(Proof *proof);

#endif
