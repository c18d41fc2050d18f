/* What the user asked for, of boards. */
#ifndef LOYD_TILE_SOLVE_TILE_OPTIONS_H
#define LOYD_TILE_SOLVE_TILE_OPTIONS_H

#include "tile/board/goal.h"
#include "tile/board/metric.h"
#include "tile/notation/move_text.h"

/* {0} is the defaults. */
typedef struct {
    Shape size; /* {0, 0} if not given */
    bool has_goal;
    StandardGoal standard_goal; /* unless `goal_text` is set */
    char *goal_text;            /* a board, which may need the shape of the one to be solved */
    Board *goal;                /* `goal_text` as read alone, if it shows a shape */
    bool has_notation;
    Notation notation;
    bool has_metric;
    Metric metric;
    const char *foreign_metric; /* the name of the one that was given, if it is not for boards */
    int method;                 /* a row of the table of methods */
    char *heuristic;
    bool show;
} TileOptions;

/* Fails if the metric or the goal can only be meant for another kind of puzzle. */
bool tile_options_check(const TileOptions *options, Error *error);

#endif
