/* What the parts of a proof share. */
#ifndef LOYD_TILE_SOLVE_TILE_PROOF_H
#define LOYD_TILE_SOLVE_TILE_PROOF_H

#include "run/proof.h"

/* About how many times larger each iteration is than the one before. */
enum { GROWTH = 8 };

/* The nodes that the next iteration is expected to take. */
static inline double proof_expected(const Proof *proof) {
    return (double)proof->progress->last_nodes * GROWTH;
}

/* The time that all threads take over that many nodes. */
double proof_seconds(const Proof *proof, double nodes);

/* Prepares the configuration if there is room for its tables, and they take at most `*seconds`,
 * which pays for them. */
bool proof_prepare_within(Proof *proof, Config config, int pruning, double *seconds);

/* Runs a task set from task `first` on, and keeps any better solution. `nodes`, unless NULL, gets
 * each task's count. */
SearchStatus proof_task_set(Proof *proof, const TaskSet *task_set, size_t first, uint64_t *nodes);

/* Compares the configurations on early iterations, and switches to the best. */
SearchStatus proof_choose_config(Proof *proof);

#endif
