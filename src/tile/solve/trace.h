/* Observes a search, and writes its steps into a result. */
#ifndef LOYD_TILE_SOLVE_TRACE_H
#define LOYD_TILE_SOLVE_TRACE_H

#include "graph/search.h"
#include "tile/solve/method.h"
#include "tile/solve/trace_tree.h"

/* With room for that many steps. False if out of memory; it must be released either way. */
bool trace_init(Trace *trace, int steps);
void trace_release(Trace *trace);

/* Adds "steps", and for a search that `found` a solution, "solution_nodes". */
void trace_write(const Trace *trace, const Instance *instance, const Strategy *strategy,
                 const Search *search, bool found, Result *result);

#endif
