/* The levels of tables for cubes. Level 0 has no pruning table, and level n has the nth smallest.
 * The corners' table and the two-phase tables are held beside them. */
#ifndef LOYD_CUBE_SOLVE_CUBE_POLICY_H
#define LOYD_CUBE_SOLVE_CUBE_POLICY_H

#include "cube/ida/corner_table.h"
#include "cube/ida/prune_table.h"
#include "cube/two_phase/two_phase.h"
#include "table/resources.h"

typedef struct {
    TablePolicy base;
    const PruneTable *prune_table;   /* in the table set; NULL on level 0 */
    const CornerTable *corner_table; /* likewise; NULL until it is wanted */
    TwoPhase *two_phase;             /* NULL until they are wanted */
} CubePolicy;

/* The resources' own. NULL if out of memory. */
CubePolicy *cube_policy_for(Resources *resources);

/* The content is a PruneTable. */
TableSpec prune_table_spec(int size, bool portable);

/* The content is a CornerTable. */
TableSpec corner_table_spec(void);

/* Gets the corners' table, if that takes under `seconds` and it fits beside what is held. A search
 * can do without, so a failure is no error. */
void cube_policy_fetch_corners(CubePolicy *policy, Resources *resources, double seconds,
                               Monitor *monitor);

/* A bit for each size that is worth having ready: the largest that the budget has room for, and a
 * few below it, which load sooner. */
unsigned prune_tables_to_build(const TableSet *tables);

/* The largest that fit: built on first use, and kept until others need the room. Fails with
 * FAULT_INPUT if none do. */
const TwoPhase *cube_policy_two_phase(CubePolicy *policy, Resources *resources, Error *error);

#endif
