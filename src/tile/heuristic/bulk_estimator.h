/* Evaluates any heuristic on many positions at once. */
#ifndef LOYD_TILE_HEURISTIC_BULK_ESTIMATOR_H
#define LOYD_TILE_HEURISTIC_BULK_ESTIMATOR_H

#include "tile/heuristic/estimator.h"
#include "tile/pdb/cohort_tree.h"

/* The trees of an estimator's databases, as far as they have paid. {0} has none. */
typedef struct {
    double positions; /* that were announced */
    int tree_count;
    CohortTree *trees[MAX_PATTERNS];
} BulkEstimator;

/* Announces more positions. If all so far repay a database's tree, and it fits in `spare` bytes, it
 * is made. Adds what those take to `bytes`; false if out of memory. */
bool bulk_estimator_expect(BulkEstimator *bulk, const Estimator *estimator, size_t positions,
                           double spare, double *bytes);

/* Leaves it {0}. */
void bulk_estimator_release(BulkEstimator *bulk);

/* What estimator_start returns, for each of at most MAX_PLACEMENTS solvable positions. Threads may
 * call it at once. */
void bulk_estimate(const BulkEstimator *bulk, const Estimator *estimator,
                   Position *const *positions, size_t count, int *values);

#endif
