/* The ways to solve a board: what each needs, runs and reports. */
#ifndef LOYD_TILE_SOLVE_METHOD_H
#define LOYD_TILE_SOLVE_METHOD_H

#include "tile/solve/engine.h"
#include "tile/solve/instance.h"

/* Refuses `what`, a command or an option that counts single steps, under another metric. */
bool method_counts_steps(Metric metric, const char *what, Error *error);

/* Whether the method of the options can solve boards of that shape. */
bool method_suits(const Options *options, const Instance *instance, Error *error);

/* The text of the heuristic to search with; NULL leaves the choice to the table policy. */
const char *method_heuristic(const Options *options);

/* An observed IDA* is the plain one, which a reader can follow by hand. */
SearchStatus method_search(Method method, const Engine *engine, Workspace *workspace,
                           const Position *position, Search *search);

/* Adds the fields that only this method has. */
void method_report(Method method, const Instance *instance, const Search *search, bool found,
                   Result *result);

#endif
