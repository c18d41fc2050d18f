/* An engine for a heuristic given as text, with its tables in the folder "tables". */
#ifndef LOYD_TESTS_SUPPORT_ENGINE_FIXTURE_H
#define LOYD_TESTS_SUPPORT_ENGINE_FIXTURE_H

#include "solver/tables/engine.h"

typedef struct {
    const Board *goal;
    Shelf shelf;
    Engine *engine;
    Workspace workspace;
    uint64_t nodes; /* of all its searches */
} Rig;

/* `goal` must outlive the rig. */
void rig_start(Rig *rig, const Board *goal, const char *heuristic, int pruning, bool portable);
void rig_start_with(Rig *rig, const Board *goal, const Heuristic *heuristic, int pruning,
                    bool portable);
void rig_end(Rig *rig);

/* The length of the solution found, which is replayed and must equal the proven bound. */
int rig_solve(Rig *rig, const Board *board);

#endif
