/* A sliding-tile puzzle under any goal, as the general searches see it. */
#ifndef LOYD_TILE_CLASSROOM_BOARD_PROBLEM_H
#define LOYD_TILE_CLASSROOM_BOARD_PROBLEM_H

#include "graph/move_search.h"

/* Its steps are the blank's, and their codes are Directions. The functions get the problem's
 * context. */
typedef struct {
    MoveProblem moves; /* but for what shows and vets a search */
    int (*estimate)(void *context, const void *state);

    /* Writes the home of what lies on each cell. Called only for a model. */
    void (*homes)(void *context, const void *state, int *homes);
} BoardProblem;

#endif
