/* Finds many whole distances in a pattern database, several times as fast as walking downhill.
 *
 * The table's bits tell how the distance changes along any moves, not only those that lead to the
 * goal. So a placement follows a tree of the cohorts to its root, which lies in their midst, and
 * there the distance of each order is remembered. That way is short, keeps to few cache lines, and
 * depends on nothing that is read on it, so no look-up is wasted and many wait on memory at once.
 */
#ifndef LOYD_TILE_PDB_COHORT_TREE_H
#define LOYD_TILE_PDB_COHORT_TREE_H

#include <stdatomic.h>

#include "tile/pdb/database.h"

enum { MAX_PLACEMENTS = 256 };

/* Threads may share one. */
typedef struct {
    const Database *database;
    uint32_t root;
    Step *parents; /* by cohort: the move toward the root */

    /* The root's, by the rank of the order, and plus 1; 0 until one is first needed. */
    atomic_uchar distances[];
} CohortTree;

/* The most that making one takes. */
double cohort_tree_bytes(const Database *database);

/* The database must outlive it. NULL if out of memory. */
CohortTree *cohort_tree_new(const Database *database);
void cohort_tree_free(CohortTree *tree);

/* Adds what database_distance gives for each of at most MAX_PLACEMENTS to its sum. */
void cohort_tree_add_distances(CohortTree *tree, const Placement *placements, size_t count,
                               int *sums);

#endif
