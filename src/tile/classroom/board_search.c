#include "tile/classroom/board_search.h"

#include "graph/branch_and_bound.h"
#include "graph/ida.h"

typedef struct {
    const BoardProblem *board;
    Search *search;
    uint64_t earlier_nodes;
    SearchResult result;
} Run;

static void report(const Run *run) {
    Search *search = run->search;
    int bound = run->result.lower_bound;
    search->nodes = run->earlier_nodes + run->result.nodes;
    search->peak_nodes = run->result.peak_nodes;
    search_prove(search, bound + (bound % 2 + run->board->parity) % search_step(search));
}

static bool proceed(void *context) {
    const Run *run = context;
    report(run);
    return !search_past_ceiling(run->search) && run->search->proceed(run->search->context);
}

static const unsigned char *state_at(const Run *run, Path path, size_t index) {
    return path.states + index * run->board->problem.state_size;
}

static Direction move_between(const Run *run, const void *from, const void *to) {
    return run->board->move(run->board->problem.context, from, to);
}

static bool add_moves(const Run *run, Path path, Moves *moves) {
    for (size_t i = 1; i < path.count; i++) {
        Direction move = move_between(run, state_at(run, path, i - 1), state_at(run, path, i));
        if (!moves_add(moves, move)) return false;
    }
    return true;
}

static bool observe(void *context, const Branching *branching) {
    const Run *run = context;
    const unsigned char *state = state_at(run, branching->path, branching->path.count - 1);
    const SuccessorList *children = branching->children;
    Expansion expansion = {.estimate = branching->estimate,
                           .live = (int)branching->live,
                           .bound = run->result.lower_bound};
    for (size_t i = branching->first_child; i < children->count; i++) {
        const Successor *child = &children->successors[i];
        Direction move = move_between(run, state, successor_list_state(children, i));
        expansion.children[expansion.child_count++] = (Child){move, child->estimate, child->status};
    }
    Moves path = {0};
    bool traced = add_moves(run, branching->path, &path);
    if (traced) observer_show(run->search->observer, &path, &expansion);
    moves_free(&path);
    return traced;
}

static uint64_t most_steps(const Search *search) {
    return search->observer ? (uint64_t)search->observer->capacity : UINT64_MAX;
}

/* A solution that meets the bound is proven, even if the search was stopped before it had ruled out
 * the others. With one parity the first does, as a goal's parent costs at most one less. */
static SearchStatus conclude(Run *run, SearchStatus status) {
    Search *search = run->search;
    const SearchResult *result = &run->result;
    report(run);
    if (search_past_ceiling(search))
        status = SEARCH_EXHAUSTED;
    else if (status != SEARCH_NO_MEMORY && result->path_count &&
             path_cost(result->paths) <= search->lower_bound)
        status = add_moves(run, *result->paths, &search->moves) ? SEARCH_FOUND : SEARCH_NO_MEMORY;
    if (status != SEARCH_FOUND) moves_free(&search->moves);
    search_result_free(&run->result);
    return status;
}

SearchStatus board_astar(const BoardProblem *board, Search *search) {
    Run run = {board, search, .earlier_nodes = search->nodes};
    Controls controls = {search_memory(search), proceed, &run};
    BestFirstOptions options = {1, most_steps(search), search->observer ? observe : NULL};
    return conclude(&run, branch_and_bound(&board->problem, &controls, options, &run.result));
}

SearchStatus board_ida(const BoardProblem *board, Search *search) {
    Run run = {board, search, .earlier_nodes = search->nodes};
    Controls controls = {search_memory(search), proceed, &run};
    DeepeningOptions options = {search->lower_bound, search->observer != NULL, most_steps(search),
                                search->observer ? observe : NULL};
    return conclude(&run, iterative_deepening(&board->problem, &controls, options, &run.result));
}
