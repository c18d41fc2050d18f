/* The public calls that search a user's problem. */
#include <string.h>

#include "api/problem.h"
#include "api/solver.h"
#include "graph/method.h"

enum { MAX_STATE_BYTES = 1 << 16 };

/* Of a path's cost, by which rounding may put a right estimate above it. */
static const double ROUNDING = 1e-12;

typedef struct {
    Call call;
    const loyd_problem *problem;
    Problem posed;
    Model model; /* of estimates that are not admissible */
    SearchResult found;
} SearchCall;

static bool is_goal(void *context, const void *state) {
    const loyd_problem *problem = ((const SearchCall *)context)->problem;
    return problem->is_goal(problem->graph.context, state);
}

static bool reject_estimate(SearchCall *search_call, Cost estimate, Cost most) {
    Error *error = &search_call->call.error;
    search_call->call.failed = true;
    if (isnan(estimate)) return fail_input(error, "estimate", "an estimate is NaN");
    if (estimate < 0)
        return fail_input(error, "estimate", "an estimate is %.15g, but none may be less than 0",
                          estimate);
    if (estimate == UNREACHABLE)
        return fail_input(
            error, "estimate",
            "an estimate is infinite or LOYD_UNREACHABLE for a goal, or for a state that leads to "
            "one; a database needs the pattern of every goal");
    return fail_input(error, "estimate",
                      "an estimate is %.15g, where a goal can be reached for %.15g", estimate,
                      most);
}

/* The searches would overlook a goal whose estimate is not 0. */
static bool estimate_state(SearchCall *search_call, const void *state, Cost *estimate) {
    const loyd_problem *problem = search_call->problem;
    *estimate = problem->inadmissible ? 0 : problem_estimate(problem, state);
    if (*estimate == 0 || (*estimate > 0 && !is_goal(search_call, state))) return true;
    return reject_estimate(search_call, *estimate, 0);
}

static bool evaluate(void *context, const unsigned char *states, size_t stride, size_t count,
                     Cost *values) {
    SearchCall *search_call = context;
    void *aligned = search_call->call.state;
    for (size_t i = 0; i < count; i++) {
        memcpy(aligned, states + i * stride, search_call->posed.state_size);
        values[i] = problem_estimate(search_call->problem, aligned);
        if (!(values[i] >= 0)) return reject_estimate(search_call, values[i], 0);
    }
    return true;
}

static bool expand(void *context, const void *state, const void *parent, SuccessorList *children) {
    SearchCall *search_call = context;
    size_t first = children->count;
    if (!call_expand(&search_call->call, search_call->problem->graph.neighbours, state, parent,
                     children))
        return false;
    for (size_t i = first; i < children->count; i++)
        if (!estimate_state(search_call, successor_list_state(children, i),
                            &children->successors[i].estimate))
            return false;
    return true;
}

static bool expand_backward(void *context, const void *state, const void *parent,
                            SuccessorList *children) {
    SearchCall *search_call = context;
    return call_expand(&search_call->call, search_call->problem->predecessors, state, parent,
                       children);
}

/* A path that was found is the one place where an estimate can be held against a true cost. */
static bool audit(SearchCall *search_call, const Path *path) {
    size_t size = search_call->problem->graph.state_size;
    if (search_call->problem->inadmissible) return true;
    for (size_t i = 0; i < path->count; i++) {
        Cost estimate = problem_estimate(search_call->problem, path->states + i * size);
        Cost left = path_cost(path) - path->depths[i];
        if (estimate > left + path_cost(path) * ROUNDING)
            return reject_estimate(search_call, estimate, left);
    }
    return true;
}

static void add_solution(const SearchCall *search_call, Result *to, const Path *path,
                         bool optimal) {
    size_t size = search_call->problem->graph.state_size;
    result_number(to, "cost", path_cost(path));
    result_integer(to, "length", (int64_t)path->count - 1);
    Result *states = result_list(to, "path");
    for (size_t i = 0; i < path->count; i++)
        result_bytes(states, NULL, path->states + i * size, size);
    result_truth(to, "optimal", optimal);
}

static void add_goals(const SearchCall *search_call, Result *result, bool proven) {
    const SearchResult *found = &search_call->found;
    add_solution(search_call, result, &found->paths[0], proven);
    Result *goals = result_list(result, "goals");
    for (const Path *path = found->paths; path < found->paths + found->path_count; path++)
        add_solution(search_call, result_record(goals, NULL), path,
                     path_cost(path) <= found->lower_bound);
}

/* The best that was found within the limits is an answer, unless only a proven one will do. */
static Result *start_result(const SearchCall *search_call, SearchStatus status, bool proven,
                            bool must_prove) {
    bool any = search_call->found.path_count > 0;
    if (proven) return any ? result_new(LOYD_OK, "solved") : result_new(LOYD_NO, "unsolvable");
    bool answered =
        any && !must_prove && !search_call->call.monitor.interrupted && status != SEARCH_NODE_LIMIT;
    Result *result = answered ? result_new(LOYD_OK, "solved") : result_new(LOYD_LIMIT, "limit");
    const char *reason =
        status == SEARCH_EXHAUSTED ? "cost" : call_reason(&search_call->call, status);
    if (reason || !answered) result_text(result, "reason", reason ? reason : "unproven");
    return result;
}

static bool is_proven(const SearchResult *found, SearchStatus status) {
    if (status == SEARCH_EXHAUSTED) return !found->overflowed;
    return status == SEARCH_FOUND &&
           path_cost(&found->paths[found->path_count - 1]) <= found->lower_bound;
}

static Result *answer(SearchCall *search_call, SearchStatus status, bool must_prove) {
    const SearchResult *found = &search_call->found;
    for (size_t i = 0; status != SEARCH_NO_MEMORY && i < found->path_count; i++)
        if (search_call->call.failed || !audit(search_call, &found->paths[i])) break;
    Result *result = call_failure(&search_call->call, status);
    if (result) return result;

    bool proven = is_proven(found, status);
    result = start_result(search_call, status, proven, must_prove);
    Cost bound = cost_min(found->lower_bound, problem_cost_limit(&search_call->posed));
    if (found->path_count) {
        add_goals(search_call, result, proven);
        bound = cost_min(bound, path_cost(found->paths));
    }
    if (found->path_count || !proven) result_number(result, "lower_bound", bound);
    result_integer(result, "nodes", (int64_t)found->counts.nodes);
    counts_report(&found->counts, result);
    return call_finish(&search_call->call, result);
}

static SearchStatus run(SearchCall *search_call, const void *start, const Strategy *strategy) {
    const loyd_problem *given = search_call->problem;
    Problem *problem = &search_call->posed;
    *problem = (Problem){given->graph.state_size,
                         start,
                         0,
                         expand,
                         is_goal,
                         search_call,
                         search_call->call.real_costs,
                         .goals = given->goals,
                         .goal_count = given->goal_count,
                         .expand_backward = expand_backward};
    search_call->model = (Model){evaluate, search_call, .admissible = false};
    if (given->inadmissible && strategy_method(strategy)->supports & WITH_BATCH)
        problem->model = &search_call->model;
    if (!estimate_state(search_call, start, &problem->start_estimate)) return SEARCH_STOPPED;
    return strategy_method(strategy)->search(problem, strategy, &search_call->call.controls,
                                             &search_call->found);
}

static bool goes_backward(const loyd_problem *problem, Error *error) {
    if (!problem->predecessors || !problem->goal_count)
        return fail_input(error, "method",
                          "the method bidirectional needs the problem's goals and predecessors");
    for (size_t i = 0; i < problem->goal_count; i++)
        if (!problem->is_goal(problem->graph.context,
                              (const char *)problem->goals + i * problem->graph.state_size))
            return fail_input(error, "problem",
                              "goal %zu of those that were listed fails the goal test", i);
    return true;
}

static bool takes_any_estimate(const Method *method, Error *error) {
    return !(method->supports & WITH_STEERING) || method->supports & WITH_BATCH ||
           fail_input(error, "method", "an estimate that is not admissible needs --method %s",
                      method_names(WITH_BATCH).text);
}

static bool makes_sense(const loyd_problem *problem, const void *start, const Strategy *strategy,
                        Error *error) {
    if (!problem || problem->incomplete) return fail_memory(error);
    size_t size = problem->graph.state_size;
    if (size < 1 || size > MAX_STATE_BYTES)
        return fail_input(error, "problem", "a state has %zu bytes, but must have 1 to %d", size,
                          MAX_STATE_BYTES);
    if (!start) return fail_input(error, "problem", "no start was given");
    if (!strategy->goals)
        return fail_input(error, "problem", "0 goals were asked for; ask for 1 or more");
    return method_check(strategy_method(strategy), strategy_features(strategy) | WITH_ANY_PUZZLE,
                        error) &&
           (!problem->inadmissible || takes_any_estimate(strategy_method(strategy), error)) &&
           (strategy->method != METHOD_BIDIRECTIONAL || goes_backward(problem, error));
}

static Result *run_search(loyd_solver *solver, const loyd_problem *problem, const void *start,
                          Strategy strategy, bool real_costs) {
    Error error;
    if (!makes_sense(problem, start, &strategy, &error))
        return result_finish(result_error(NULL, &error));
    strategy.max_nodes = solver->options.tile.strategy.max_nodes;
    if (!strategy.batch && strategy.method != METHOD_BEAM)
        strategy.batch = 1; /* these estimates are no cheaper by the batch */
    SearchCall search_call = {.problem = problem};
    bool open = call_open(&search_call.call, solver, problem->graph, "searching");
    search_call.call.real_costs = real_costs;
    SearchStatus status = open ? run(&search_call, start, &strategy) : SEARCH_NO_MEMORY;
    Result *result = answer(&search_call, status, solver->options.limits.optimal);
    search_result_free(&search_call.found);
    call_close(&search_call.call);
    return result;
}

loyd_result *loyd_search(loyd_solver *solver, const loyd_problem *problem, const void *start) {
    Strategy strategy = solver->options.tile.strategy;
    if (strategy.method == METHOD_AUTO && !strategy.plain) strategy.method = METHOD_ASTAR;
    strategy.goals = 1;
    return run_search(solver, problem, start, strategy, true);
}

loyd_result *loyd_branch_and_bound(loyd_solver *solver, const loyd_problem *problem,
                                   const void *start, size_t count) {
    return run_search(solver, problem, start, (Strategy){METHOD_ASTAR, .goals = count}, false);
}

loyd_result *loyd_ida_star(loyd_solver *solver, const loyd_problem *problem, const void *start) {
    return run_search(solver, problem, start, (Strategy){METHOD_IDA, .goals = 1}, false);
}

const void *loyd_state(const loyd_result *solution, size_t step) {
    return result_bytes_of(loyd_item(solution, "path", step));
}
