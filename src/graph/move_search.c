#include "graph/move_search.h"

#include <limits.h>

typedef struct {
    const MoveProblem *puzzle;
    Search *search;
    uint64_t earlier_nodes;
    SearchResult result;
} Run;

static int round_up(Cost cost) {
    int whole = (int)cost;
    return whole + (whole < cost);
}

static void prove(const Run *run, Cost cost) {
    if (cost >= INT_MAX - 2) return;
    int bound = round_up(cost);
    search_prove(run->search, bound + (bound % 2 + run->puzzle->parity) % search_step(run->search));
}

static void report(const Run *run) {
    run->search->nodes = run->earlier_nodes + run->result.counts.nodes;
    prove(run, run->result.lower_bound);
}

static bool proceed(void *context) {
    const Run *run = context;
    report(run);
    return !search_past_ceiling(run->search) && run->search->proceed(run->search->context);
}

static bool observe(void *context, const Branching *branching) {
    const Run *run = context;
    return run->puzzle->show(run->puzzle, run->search, branching);
}

bool path_moves(const MoveProblem *puzzle, const Path *path, Moves *moves) {
    size_t size = puzzle->problem.state_size;
    for (size_t i = 1; i < path->count; i++) {
        const unsigned char *to = path->states + i * size;
        if (!moves_add(moves, puzzle->move(puzzle->problem.context, to - size, to))) return false;
    }
    return true;
}

/* A solution that meets the bound is proven, even if the search was stopped before it had ruled out
 * the others. */
static SearchStatus conclude(const Run *run, SearchStatus status) {
    Search *search = run->search;
    const Path *path = run->result.paths;
    if (search_past_ceiling(search)) return SEARCH_EXHAUSTED;
    if (status == SEARCH_NO_MEMORY || !run->result.path_count) return status;
    if (run->puzzle->accept && !run->puzzle->accept(run->puzzle, search, path))
        return SEARCH_STOPPED;
    if (path_cost(path) <= search->lower_bound) status = SEARCH_FOUND;
    Moves *moves = status == SEARCH_FOUND ? &search->moves : &search->best;
    if (moves->count || path_moves(run->puzzle, path, moves)) return status;
    moves_free(moves);
    return SEARCH_NO_MEMORY;
}

SearchStatus move_search(const MoveProblem *puzzle, const Strategy *strategy, Search *search) {
    const Method *method = strategy_method(strategy);
    Problem problem = puzzle->problem;
    if (!(method->supports & WITH_COUNTS))
        problem.start_estimate = cost_max(problem.start_estimate, search->lower_bound);
    Run run = {puzzle, search, .earlier_nodes = search->nodes};
    if (!problem.is_goal(problem.context, problem.start)) prove(&run, problem.least_cost);
    Controls controls = {search_memory(search), proceed, &run, puzzle->show ? observe : NULL,
                         puzzle->most_steps};
    SearchStatus status = method->search(&problem, strategy, &controls, &run.result);
    report(&run);
    status = conclude(&run, status);
    if (search->counted) {
        search->counts = run.result.counts;
        run.result.counts = (Counts){0};
    }
    search_result_free(&run.result);
    return status;
}
