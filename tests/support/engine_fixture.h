/* An engine for a heuristic given as text, with its tables in the folder "tables". */
#ifndef LOYD_TESTS_SUPPORT_ENGINE_FIXTURE_H
#define LOYD_TESTS_SUPPORT_ENGINE_FIXTURE_H

#include "tile/solve/engine.h"

typedef struct {
    const Board *goal;
    TableSet tables;
    Engine *engine;
    Workspace workspace;
    bool one_parity; /* what its searches are told; at first, true for single steps */
    uint64_t nodes;  /* of all its searches */
} Fixture;

/* `goal` must outlive the fixture. */
void fixture_start(Fixture *fixture, const Board *goal, const char *heuristic, int pruning,
                   bool portable);
void fixture_start_with(Fixture *fixture, const Board *goal, const Heuristic *heuristic,
                        int pruning, bool portable);
void fixture_end(Fixture *fixture);

/* The length of the solution found, which is replayed and must equal the proven bound. */
int fixture_solve(Fixture *fixture, const Board *board);

#endif
