/* The public calls that search a user's problem. */
#include "api/problem.h"
#include "api/solver.h"
#include "graph/branch_and_bound.h"
#include "graph/ida.h"

enum { MAX_STATE_BYTES = 1 << 16 };

typedef struct {
    Call call;
    const loyd_problem *problem;
    SearchResult found;
} SearchCall;

static bool is_goal(void *context, const void *state) {
    const loyd_problem *problem = ((const SearchCall *)context)->problem;
    return problem->is_goal(problem->graph.context, state);
}

static bool reject_estimate(SearchCall *search_call, int estimate, int most) {
    Error *error = &search_call->call.error;
    search_call->call.failed = true;
    if (estimate < 0)
        return fail_input(error, "estimate", "an estimate is %d, but none may be less than 0",
                          estimate);
    if (estimate == UNREACHABLE)
        return fail_input(
            error, "estimate",
            "an estimate is LOYD_UNREACHABLE for a goal, or for a state that leads to "
            "one; a database needs the pattern of every goal");
    return fail_input(error, "estimate", "an estimate is %d, where a goal can be reached for %d",
                      estimate, most);
}

/* The searches would overlook a goal whose estimate is not 0. */
static bool estimate_state(SearchCall *search_call, const void *state, int *estimate) {
    *estimate = problem_estimate(search_call->problem, state);
    if (*estimate == 0 || (*estimate > 0 && !is_goal(search_call, state))) return true;
    return reject_estimate(search_call, *estimate, 0);
}

static bool expand(void *context, const void *state, const void *parent, SuccessorList *children) {
    (void)parent;
    SearchCall *search_call = context;
    size_t first = children->count;
    if (!call_expand(&search_call->call, state, children)) return false;
    for (size_t i = first; i < children->count; i++)
        if (!estimate_state(search_call, successor_list_state(children, i),
                            &children->successors[i].estimate))
            return false;
    return true;
}

/* A path that was found is the one place where an estimate can be held against a true cost. */
static bool audit(SearchCall *search_call, const Path *path) {
    size_t size = search_call->problem->graph.state_size;
    for (size_t i = 0; i < path->count; i++) {
        int estimate = problem_estimate(search_call->problem, path->states + i * size);
        int left = path_cost(path) - path->depths[i];
        if (estimate > left) return reject_estimate(search_call, estimate, left);
    }
    return true;
}

static void add_solution(const SearchCall *search_call, Result *to, const Path *path,
                         bool optimal) {
    size_t size = search_call->problem->graph.state_size;
    result_integer(to, "cost", path_cost(path));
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
    bool answered = any && !must_prove && !search_call->call.monitor.interrupted;
    Result *result = answered ? result_new(LOYD_OK, "solved") : result_new(LOYD_LIMIT, "limit");
    result_text(result, "reason",
                status == SEARCH_EXHAUSTED ? "cost" : call_reason(&search_call->call, status));
    return result;
}

static Result *answer(SearchCall *search_call, SearchStatus status, bool must_prove) {
    const SearchResult *found = &search_call->found;
    for (size_t i = 0; status != SEARCH_NO_MEMORY && i < found->path_count; i++)
        if (search_call->call.failed || !audit(search_call, &found->paths[i])) break;
    Result *result = call_failure(&search_call->call, status);
    if (result) return result;

    bool proven = status == SEARCH_FOUND || (status == SEARCH_EXHAUSTED && !found->overflowed);
    result = start_result(search_call, status, proven, must_prove);
    int bound = found->lower_bound;
    if (found->path_count) {
        add_goals(search_call, result, proven);
        if (path_cost(found->paths) < bound) bound = path_cost(found->paths);
    }
    if (found->path_count || !proven) result_integer(result, "lower_bound", bound);
    result_integer(result, "nodes", (int64_t)found->nodes);
    result_integer(result, "peak_nodes", (int64_t)found->peak_nodes);
    return call_finish(&search_call->call, result);
}

/* `wanted` is NULL for IDA*. */
static SearchStatus run(SearchCall *search_call, const void *start,
                        const BestFirstOptions *wanted) {
    Problem problem = {
        search_call->problem->graph.state_size, start, 0, expand, is_goal, search_call};
    const Controls *controls = &search_call->call.controls;
    if (!estimate_state(search_call, start, &problem.start_estimate)) return SEARCH_STOPPED;
    return wanted ? branch_and_bound(&problem, controls, *wanted, &search_call->found)
                  : iterative_deepening(&problem, controls,
                                        (DeepeningOptions){.most_steps = UINT64_MAX},
                                        &search_call->found);
}

static bool makes_sense(const loyd_problem *problem, const void *start,
                        const BestFirstOptions *wanted, Error *error) {
    if (!problem || problem->incomplete) return fail_memory(error);
    size_t size = problem->graph.state_size;
    if (size < 1 || size > MAX_STATE_BYTES)
        return fail_input(error, "problem", "a state has %zu bytes, but must have 1 to %d", size,
                          MAX_STATE_BYTES);
    if (!start) return fail_input(error, "problem", "no start was given");
    return !wanted || wanted->goals ||
           fail_input(error, "problem", "0 goals were asked for; ask for 1 or more");
}

static Result *run_search(loyd_solver *solver, const loyd_problem *problem, const void *start,
                          const BestFirstOptions *wanted) {
    Error error;
    if (!makes_sense(problem, start, wanted, &error))
        return result_finish(result_error(NULL, &error));
    SearchCall search_call = {.problem = problem};
    bool open = call_open(&search_call.call, solver, problem->graph, "searching");
    SearchStatus status = open ? run(&search_call, start, wanted) : SEARCH_NO_MEMORY;
    Result *result = answer(&search_call, status, solver->options.limits.optimal);
    search_result_free(&search_call.found);
    call_close(&search_call.call);
    return result;
}

loyd_result *loyd_branch_and_bound(loyd_solver *solver, const loyd_problem *problem,
                                   const void *start, size_t count) {
    return run_search(solver, problem, start,
                      &(BestFirstOptions){.goals = count, .most_steps = UINT64_MAX});
}

loyd_result *loyd_ida_star(loyd_solver *solver, const loyd_problem *problem, const void *start) {
    return run_search(solver, problem, start, NULL);
}

const void *loyd_state(const loyd_result *solution, size_t step) {
    return result_bytes_of(loyd_item(solution, "path", step));
}
