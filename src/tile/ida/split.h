/* Splits an iteration into tasks that can be done anywhere, in any order.
 *
 * The tasks share out the frontier of an early iteration. Its nodes are cut off just over that
 * bound, so none can hold much of a later one. They depend only on the kernel, the position and
 * that bound: another process, or a later run, gets the same tasks by number, and the fingerprint
 * shows that it did. */
#ifndef LOYD_TILE_IDA_SPLIT_H
#define LOYD_TILE_IDA_SPLIT_H

#include "tile/ida/ida.h"

enum { TASK_NODES = 32 };

/* {0} is no split. */
typedef struct {
    Frontier frontier;
    size_t bytes;
    int bound; /* of the first iteration that the frontier has not been through */
    int step;  /* from one bound to the next */
    size_t tasks;
    uint64_t fingerprint;
} Split;

/* Makes the split that has one node: the position itself. `step` is the search_step of the
 * searches that will use it. False if out of memory. */
bool split_start(Split *split, const Kernel *kernel, const Position *position, int step);
void split_release(Split *split);

/* What split_deepen allocates, beside what the split holds. */
size_t split_deeper_bytes(const Split *split);

/* Takes the frontier through that iteration, which must be known to hold no solution. False, with
 * the split as it was, if there was no room. */
bool split_deepen(Split *split, const Kernel *kernel, Workspace *workspace);

/* Lists where a task's nodes are in the frontier; returns how many. */
size_t split_task_nodes(const Split *split, size_t task, uint32_t order[TASK_NODES]);

/* Searches one task's nodes under `bound`. The search's lower_bound means nothing afterward.
 *
 * With `speculate`, it then spends at most as much again on going on from its deep cuts. So it may
 * end exhausted and yet with moves: a solution a step longer than the bound. If the next iteration
 * would be the last, some task often finds one, since near the goal the tables are exact. */
SearchStatus split_search(const Split *split, const Kernel *kernel, Workspace *workspace,
                          const Position *position, size_t task, int bound, bool speculate,
                          Search *search);

#endif
