/* One public call on a user's graph: its limits, and the guarded use of the user's function. */
#ifndef LOYD_SOLVER_PROBLEM_CALL_H
#define LOYD_SOLVER_PROBLEM_CALL_H

#include "loyd/search.h"
#include "os/watch.h"
#include "search/graph/problem.h"
#include "solver/result/result.h"

typedef struct {
    size_t state_size;
    loyd_neighbours *neighbours;
    void *context;
} Graph;

/* It must not move. */
typedef struct {
    Graph graph;
    Controls controls;
    Watch watch;
    double began;
    void *state; /* an aligned copy, for the user's function */
    bool failed;
    Error error; /* if so */
} Errand;

/* False if out of memory. It must be closed either way. */
bool errand_open(Errand *errand, loyd_solver *solver, Graph graph, const char *task);
void errand_close(Errand *errand);

/* Adds the state's neighbours to the brood. False if the work must stop, or has failed. */
bool errand_expand(Errand *errand, const void *state, Brood *brood);

/* The result if the work failed, or else NULL. */
Result *errand_failure(const Errand *errand, Ending ending);

/* The limit behind an ending of SEARCH_STOPPED or SEARCH_FULL. */
const char *errand_reason(const Errand *errand, Ending ending);

/* Adds the "seconds", and finishes the result. */
Result *errand_finish(const Errand *errand, Result *result);

#endif
