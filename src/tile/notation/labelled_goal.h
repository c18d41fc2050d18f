/* Goals with stars or labels, and the names "row" and "fringe". */
#ifndef LOYD_TILE_NOTATION_LABELLED_GOAL_H
#define LOYD_TILE_NOTATION_LABELLED_GOAL_H

#include "text/json.h"
#include "tile/notation/labels.h"

/* The parts of the goal "last" that have names. */
typedef enum { GOAL_ROW, GOAL_FRINGE, PARTIAL_GOALS } PartialGoal;

const char *partial_goal_name(PartialGoal goal);

/* PARTIAL_GOALS if it is none of them. */
PartialGoal partial_goal_named(Text name);

/* NULL if out of memory. */
Labels *partial_goal_labels(PartialGoal goal, Shape shape);

/* These two return NULL, with an error, unless it is one goal. A flat list takes `shape`, or with
 * {0, 0} is square; rows keep their own. */
Labels *labelled_goal_of_text(const char *text, Shape shape, Error *error);
Labels *labelled_goal_of_json(Json value, Shape shape, Error *error);

/* A board that meets the goal, as labels_to_board gives it. Free cells get the numbers that the
 * goal leaves unused, in order, and the last of them a blank that it leaves free. */
Board *labelled_goal_board(const Labels *goal, Labels **names);

#endif
