/* The guarded use of a heuristic of the user's own, as a Model. */
#ifndef LOYD_TILE_CLASSROOM_MODEL_CALL_H
#define LOYD_TILE_CLASSROOM_MODEL_CALL_H

#include "tile/classroom/board_problem.h"
#include "tile/classroom/board_strategy.h"

/* Starts as {board, strategy}. */
typedef struct {
    const BoardProblem *board;
    const BoardStrategy *strategy;
    int *tiles;
    size_t capacity, most; /* in boards */
    bool failed;
    SearchStatus status; /* if so */
} ModelCall;

/* Takes what the boards of a call need out of the search's `memory`. */
Model model_call_model(ModelCall *call, size_t *memory);
void model_call_release(ModelCall *call);

/* Fails if a solution shows that a heuristic is not admissible, though the user vouched for it. */
bool model_call_audit(ModelCall *call, const Path *path, int lower_bound);

#endif
