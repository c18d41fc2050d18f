/* What the methods mean for a board: which can be had, with what heuristic, and which search runs.
 */
#ifndef LOYD_TILE_SOLVE_METHOD_H
#define LOYD_TILE_SOLVE_METHOD_H

#include "graph/method.h"
#include "tile/classroom/labelled_problem.h"
#include "tile/classroom/stages.h"
#include "tile/solve/engine.h"
#include "tile/solve/instance.h"

/* With a model, `auto` is A*. */
BoardStrategy board_strategy_for(const TileOptions *options);

static inline const Method *tile_method(const TileOptions *options) {
    BoardStrategy strategy = board_strategy_for(options);
    return strategy_method(&strategy.general);
}

static inline bool method_has_stages(const Method *method) {
    return method == &methods[METHOD_FRINGE];
}

/* Refuses, with the reason, unless the options' method suits the rest of them and the instance. */
bool tile_method_check(const TileOptions *options, const Instance *instance, Error *error);

/* Refuses `what`, a command or an option that counts single steps, under another metric. */
bool counts_steps(Metric metric, const char *what, Error *error);

/* The text of the heuristic to search with; NULL leaves it to the table policy. */
const char *method_heuristic(const TileOptions *options, const Instance *instance);

/* To an ordinary goal; and under rules, with a named heuristic. Neither is for stages. */
SearchStatus method_search(const BoardStrategy *strategy, const Engine *engine,
                           Workspace *workspace, const Position *position, Search *search);
SearchStatus method_search_labelled(const BoardStrategy *strategy, LabelledStart start,
                                    Search *search);

/* Adds the "stages" of the solution that a method with stages found. */
void report_stages(const Instance *instance, const Moves *moves, Result *result);

#endif
