/* IDA* over pattern databases, with a kernel for its inner loop.
 *
 * Each iteration remembers where it was cut off, and the next goes on from there, deepest first.
 * That saves repeating the earlier iterations, and above all it ends the last one early: the nodes
 * that got deepest are the likeliest to lie on a solution.
 *
 * When a frontier outgrows its memory only its deepest nodes are kept. They are tried first,
 * speculatively; the full iteration then starts from the last frontier that was whole. */
#ifndef LOYD_TILE_IDA_IDA_H
#define LOYD_TILE_IDA_IDA_H

#include "graph/search.h"
#include "table/workspace.h"
#include "tile/ida/kernel.h"

/* A stack for iterations under `bound`; NULL if out of memory. */
uint8_t *workspace_stack(Workspace *workspace, const Kernel *kernel, int bound);

/* Runs an iteration until it is done or has taken `budget` nodes, thinning its cuts as they fill
 * up. It is left paused only if the search's caller said to stop. */
IterationState iteration_run(const Kernel *kernel, Iteration *iteration, uint64_t budget,
                             Search *search);

/* Adds a shortest solution of `start` to the search's moves. */
SearchStatus ida_search(const Kernel *kernel, Workspace *workspace, const Position *start,
                        Search *search);

/* The same, for a solution that starts with the moves that `path` holds. */
SearchStatus ida_complete(const PackedPath *path, const Kernel *kernel, Workspace *workspace,
                          const Position *position, Search *search);

/* Counts the nodes of one iteration, up to about `budget`; past that it ends as SEARCH_EXHAUSTED
 * too. */
SearchStatus ida_count(const Kernel *kernel, Workspace *workspace, const Position *position,
                       int bound, uint64_t budget, Search *search);

#endif
