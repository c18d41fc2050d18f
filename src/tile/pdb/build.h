/* Builds a pattern database by retrograde analysis: breadth-first from the goal.
 *
 * A move changes an entry's distance by exactly 1, so the table keeps only bit 1 of each distance:
 * that tells a step up from a step down. */
#ifndef LOYD_TILE_PDB_BUILD_H
#define LOYD_TILE_PDB_BUILD_H

#include "table/cache.h"
#include "tile/pdb/index.h"

/* The most memory that building holds at once, the finished table included. */
double build_estimate_bytes(const Pattern *pattern, double cohorts);

/* As a TableBuilder does. */
bool build_table(const Index *index, int threads, Table *table, Monitor *monitor, Error *error);

#endif
