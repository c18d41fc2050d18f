/* Makes rules of a goal's labels, for the tiles of one board. */
#ifndef LOYD_TILE_SOLVE_GOAL_RULES_H
#define LOYD_TILE_SOLVE_GOAL_RULES_H

#include "os/error.h"
#include "tile/board/rules.h"
#include "tile/notation/labels.h"

/* Steps cost 1 unless one of these is set. */
typedef struct {
    bool heavy;
    const char *text;
} Costs;

/* `names` are the tiles' labels, or NULL if those are their numbers. NULL, with an error, if the
 * tiles lack a label that the goal wants, or the costs do not suit them. */
Rules *goal_rules(const Labels *goal, const Labels *names, Costs costs, Error *error);

#endif
