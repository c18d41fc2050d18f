#include "solver/problem/call.h"

#include <stdlib.h>
#include <string.h>

#include "os/clock.h"
#include "solver/result/limit.h"
#include "solver/solver.h"
#include "solver/tables/resources.h"

struct loyd_steps {
    Errand *errand;
    Brood *brood;
};

static bool proceed(void *context) {
    return !watch_poll(context);
}

bool errand_open(Errand *errand, loyd_solver *solver, Graph graph, const char *task) {
    *errand = (Errand){.graph = graph, .began = clock_now(), .state = malloc(graph.state_size)};
    const Workshop *workshop = solver_workshop(solver);
    if (!workshop || !errand->state) return false;
    solver_watch(solver, &errand->watch);
    watch_task(&errand->watch, "%s", task);
    if (solver->options.has_time) errand->watch.deadline = errand->began + solver->options.time;
    errand->controls = (Controls){workshop_spare_alone(workshop), proceed, &errand->watch};
    return true;
}

void errand_close(Errand *errand) {
    free(errand->state);
}

void loyd_add_step(loyd_steps *steps, const void *state, int cost) {
    if (cost < 0) {
        steps->errand->failed = true;
        fail_input(&steps->errand->error, "cost", "a step costs %d, but none may cost less than 0",
                   cost);
        return;
    }
    unsigned char *place = brood_add(steps->brood, cost, 0);
    if (place) memcpy(place, state, steps->brood->state_size);
}

/* The user's function may be slow, so the clock is read for every state. */
bool errand_expand(Errand *errand, const void *state, Brood *brood) {
    if (watch_poll(&errand->watch)) return false;
    memcpy(errand->state, state, errand->graph.state_size);
    const Graph *graph = &errand->graph;
    if (!graph->neighbours(graph->context, errand->state, &(loyd_steps){errand, brood}))
        errand->watch.interrupted = true;
    return !errand->failed && !errand->watch.interrupted;
}

Result *errand_failure(const Errand *errand, Ending ending) {
    if (errand->failed) return result_finish(result_error(NULL, &errand->error));
    return ending == SEARCH_NO_MEMORY ? result_finish(NULL) : NULL;
}

const char *errand_reason(const Errand *errand, Ending ending) {
    return limit_reason(ending, errand->watch.interrupted);
}

Result *errand_finish(const Errand *errand, Result *result) {
    result_real(result, "seconds", clock_now() - errand->began);
    return result_finish(result);
}
