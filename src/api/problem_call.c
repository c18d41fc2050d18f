#include "api/problem_call.h"

#include <stdlib.h>
#include <string.h>

#include "api/solver.h"
#include "graph/limit.h"
#include "os/clock.h"
#include "table/resources.h"

struct loyd_steps {
    Call *call;
    const void *parent;
    SuccessorList *children;
    bool stopped; /* the user was told so, and may have left some out */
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
    call->controls =
        (Controls){resources_spare_alone(resources), proceed, .context = &call->monitor};
    return true;
}

void call_close(Call *call) {
    free(call->state);
}

static bool check_cost(Call *call, double cost) {
    if (!(cost >= 0))
        return fail_input(&call->error, "cost",
                          "a step costs %.15g, but none may cost less than 0%s", cost,
                          isnan(cost) ? ", or be no number" : "");
    return call->real_costs || (cost <= INT_MAX && cost == (int)cost) ||
           fail_input(&call->error, "cost",
                      "a step costs %.15g, but only loyd_search takes a cost that is no int", cost);
}

void loyd_add_real_step(loyd_steps *steps, const void *state, double cost) {
    size_t size = steps->children->state_size;
    steps->call->failed = steps->call->failed || !check_cost(steps->call, cost);
    if (steps->call->failed || (steps->parent && memcmp(state, steps->parent, size) == 0)) return;
    unsigned char *place = successor_list_add(steps->children, cost, 0);
    if (place) memcpy(place, state, size);
}

void loyd_add_step(loyd_steps *steps, const void *state, int cost) {
    loyd_add_real_step(steps, state, cost);
}

bool loyd_count_memory(loyd_steps *steps, size_t bytes) {
    successor_list_charge(steps->children, bytes);
    steps->stopped = steps->stopped || monitor_poll(&steps->call->monitor);
    return !steps->stopped && !steps->children->spoiled;
}

/* The user's function may be slow, so the clock is read for every state. */
bool call_expand(Call *call, loyd_neighbours *neighbours, const void *state, const void *parent,
                 SuccessorList *children) {
    if (monitor_poll(&call->monitor)) return false;
    memcpy(call->state, state, call->graph.state_size);
    loyd_steps steps = {call, parent, .children = children};
    if (!neighbours(call->graph.context, call->state, &steps)) call->monitor.interrupted = true;
    return !steps.stopped && !call->failed && !call->monitor.interrupted;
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
