/* A plan is the solution that a hint gave. The next hint can always answer with what is left of it,
 * so it never answers with a longer one.
 *
 * A solver holds its last plan. For hints from other solvers, plans are also saved in a folder of
 * the table cache, in one of a fixed number of files that the next board picks. A file is only the
 * steps, and counts only if they solve the board, so it needs no checksum and no lock. */
#ifndef LOYD_TILE_PLAY_PLAN_H
#define LOYD_TILE_PLAY_PLAN_H

#include "table/cache.h"
#include "tile/solve/instance.h"

/* A copy of the plan if it solves the instance, or else of what follows its first move if that
 * does. Otherwise, or if out of memory, empty. */
Moves plan_resume(const Moves *plan, const Instance *instance);

/* Whether a plan was ever saved in that cache: if so, it outlasts the process that writes to it. */
bool plans_persist(const Cache *cache);

/* What plan_resume makes of the plan that was saved for the instance's board. */
Moves plan_load(const Cache *cache, const Instance *instance);

/* Saves a solution of the instance, for the board after its first move. */
bool plan_save(const Cache *cache, const Instance *instance, const Moves *plan);

#endif
