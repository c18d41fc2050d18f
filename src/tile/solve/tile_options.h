/* What the user asked for, of boards. */
#ifndef LOYD_TILE_SOLVE_TILE_OPTIONS_H
#define LOYD_TILE_SOLVE_TILE_OPTIONS_H

#include "tile/board/goal.h"
#include "tile/board/metric.h"
#include "tile/classroom/board_strategy.h"
#include "tile/notation/move_text.h"

/* {0} is the defaults. */
typedef struct {
    Shape size; /* {0, 0} if not given */
    bool has_goal;
    StandardGoal standard_goal; /* unless `goal_text` is set */
    char *goal_text;            /* a board or a partial goal's name, which may need a shape */
    Board *goal;                /* `goal_text` as read alone, if that is an ordinary board */
    bool has_notation;
    Notation notation;
    bool has_metric;
    Metric metric;
    bool heavy;
    char *costs;
    const char *foreign_metric; /* the name of the one that was given, if it is not for boards */
    Strategy strategy;
    bool has_order;
    MoveOrder order;
    BoardModel model;
    char *heuristic;
    bool show;
} TileOptions;

/* A borrowing copy with the same goal, metric and notation, and no say in how to search. */
static inline TileOptions tile_options_of_puzzle(const TileOptions *options) {
    TileOptions copy = *options;
    copy.strategy = (Strategy){0};
    copy.has_order = false;
    copy.model = (BoardModel){0};
    copy.heuristic = NULL;
    copy.show = false;
    return copy;
}

/* Fails if the metric or the goal can only be meant for another kind of puzzle, or the metric
 * rules out the costs. */
bool tile_options_check(const TileOptions *options, Error *error);

/* That, and a goal with no numbers must be readable: else no board with its labels would be. */
bool tile_options_check_fully(const TileOptions *options, Error *error);

#endif
