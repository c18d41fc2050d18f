/* One public call on a user's graph: its limits, and the guarded use of the user's function. */
#ifndef LOYD_API_PROBLEM_CALL_H
#define LOYD_API_PROBLEM_CALL_H

#include "graph/controls.h"
#include "loyd/search.h"
#include "os/monitor.h"
#include "text/result.h"

typedef struct {
    size_t state_size;
    loyd_neighbours *neighbours;
    void *context;
} Graph;

/* It must not move. */
typedef struct {
    Graph graph;
    Controls controls;
    Monitor monitor;
    double began;
    void *state;     /* an aligned copy, for the user's function */
    bool real_costs; /* are accepted */
    bool failed;
    Error error; /* if so */
} Call;

/* False if out of memory. It must be closed either way. */
bool call_open(Call *call, loyd_solver *solver, Graph graph, const char *task);
void call_close(Call *call);

/* Adds the neighbours that the function gives to the successor list, but for `parent`, which may be
 * NULL. False if the work must stop, or has failed. */
bool call_expand(Call *call, loyd_neighbours *neighbours, const void *state, const void *parent,
                 SuccessorList *children);

/* The result if the work failed, or else NULL. */
Result *call_failure(const Call *call, SearchStatus status);

/* The limit behind an ending, if any. */
const char *call_reason(const Call *call, SearchStatus status);

/* Adds the "seconds", and finishes the result. */
Result *call_finish(const Call *call, Result *result);

#endif
