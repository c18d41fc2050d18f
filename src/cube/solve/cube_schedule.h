/* Shares a cube's time between the two-phase search, iterations and tables.
 *
 * While a proof is required, or can be hoped for in the time left, iterations have the time, and
 * before each the two-phase search gets a small share of its cost, to try to make it needless.
 * Otherwise iterations get a small share of the limit, and the two-phase search all the rest. */
#ifndef LOYD_CUBE_SOLVE_CUBE_SCHEDULE_H
#define LOYD_CUBE_SOLVE_CUBE_SCHEDULE_H

#include "cube/solve/cube_job.h"

/* Ends as SEARCH_FOUND if proven; else as SEARCH_STOPPED, SEARCH_NO_MEMORY, or SEARCH_FULL if a
 * proof is required and no pruning table can be had, or if no two-phase tables fit. A solution that
 * the job starts with stays until there is a shorter one. Without either, the job may end with
 * none. */
SearchStatus cube_schedule_run(CubeJob *job);

#endif
