/* Turns the builder's layout, a set of orders for each cohort, into the table's: a row of cohorts
 * for each order. */
#ifndef LOYD_TILE_PDB_TRANSPOSE_H
#define LOYD_TILE_PDB_TRANSPOSE_H

#include "table/cache.h"
#include "tile/pdb/index.h"
#include "tile/pdb/permutation_set.h"

/* Allocates and fills the table's data, or fails having allocated nothing. */
bool transpose_into_table(const Index *index, const PermutationSets *layout, const Word *sets,
                          int threads, Table *table, Monitor *monitor, Error *error);

#endif
