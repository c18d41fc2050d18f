#include "api/problem_call.h"

#include <stdlib.h>
#include <string.h>

#include "api/solver.h"
#include "graph/limit.h"
#include "os/clock.h"
#include "table/resources.h"

struct loyd_steps {
    Call *call;
    SuccessorList *children;
};

static bool proceed(void *context) {
    return !monitor_poll(context);
}

bool call_open(Call *call, loyd_solver *solver, Graph graph, const char *task) {
    *call = (Call){.graph = graph, .began = clock_now(), .state = malloc(graph.state_size)};
    const Resources *resources = solver_resources(solver);
    if (!resources || !call->state) return false;
    solver_monitor(solver, &call->monitor);
    monitor_task(&call->monitor, "%s", task);
    if (solver->options.limits.has_time)
        call->monitor.deadline = call->began + solver->options.limits.time;
    call->controls = (Controls){resources_spare_alone(resources), proceed, &call->monitor};
    return true;
}

void call_close(Call *call) {
    free(call->state);
}

void loyd_add_step(loyd_steps *steps, const void *state, int cost) {
    if (cost < 0) {
        steps->call->failed = true;
        fail_input(&steps->call->error, "cost", "a step costs %d, but none may cost less than 0",
                   cost);
        return;
    }
    unsigned char *place = successor_list_add(steps->children, cost, 0);
    if (place) memcpy(place, state, steps->children->state_size);
}

/* The user's function may be slow, so the clock is read for every state. */
bool call_expand(Call *call, const void *state, SuccessorList *children) {
    if (monitor_poll(&call->monitor)) return false;
    memcpy(call->state, state, call->graph.state_size);
    const Graph *graph = &call->graph;
    if (!graph->neighbours(graph->context, call->state, &(loyd_steps){call, children}))
        call->monitor.interrupted = true;
    return !call->failed && !call->monitor.interrupted;
}

Result *call_failure(const Call *call, SearchStatus status) {
    if (call->failed) return result_finish(result_error(NULL, &call->error));
    return status == SEARCH_NO_MEMORY ? result_finish(NULL) : NULL;
}

const char *call_reason(const Call *call, SearchStatus status) {
    return limit_reason(status, call->monitor.interrupted);
}

Result *call_finish(const Call *call, Result *result) {
    result_real(result, "seconds", clock_now() - call->began);
    return result_finish(result);
}
