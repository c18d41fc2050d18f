#include "search/lecture/tile_astar.h"

#include "search/graph/branch_and_bound.h"
#include "search/lecture/tile_problem.h"

typedef struct {
    TileProblem tiles;
    const Position *start;
    Search *search;
    uint64_t earlier_nodes;
    SearchResult findings;
} LeastCost;

static void report(const LeastCost *run) {
    Search *search = run->search;
    search->nodes = run->earlier_nodes + run->findings.nodes;
    search->peak_nodes = run->findings.peak_nodes;
    search_prove(search, position_round_up(run->start, run->findings.lower_bound));
}

static bool proceed(void *context) {
    const LeastCost *run = context;
    report(run);
    return run->search->proceed(run->search->context);
}

static const unsigned char *state_at(const LeastCost *run, Path path, size_t index) {
    return path.states + index * run->tiles.problem.state_size;
}

static bool add_moves(LeastCost *run, Path path, Moves *moves) {
    for (size_t i = 1; i < path.count; i++) {
        Direction direction =
            tile_problem_move(&run->tiles, state_at(run, path, i - 1), state_at(run, path, i));
        if (!moves_add(moves, direction)) return false;
    }
    return true;
}

static bool observe(void *context, const Branching *branching) {
    LeastCost *run = context;
    const unsigned char *state = state_at(run, branching->path, branching->path.count - 1);
    const SuccessorList *children = branching->children;
    Expansion expansion = {.estimate = branching->estimate,
                           .child_count = (int)children->count,
                           .live = (int)branching->live};
    for (size_t i = 0; i < children->count; i++) {
        const Successor *child = &children->successors[i];
        Direction move = tile_problem_move(&run->tiles, state, successor_list_state(children, i));
        expansion.children[i] = (Child){move, child->estimate, child->fate};
    }
    Moves path = {0};
    bool traced = add_moves(run, branching->path, &path);
    if (traced) observer_show(run->search->observer, &path, &expansion);
    moves_free(&path);
    return traced;
}

/* A goal's parent costs at most one less than it does, so parity proves the first solution found to
 * be shortest, even if the search is stopped before it has ruled out the others. */
static SearchStatus run_search(LeastCost *run) {
    Search *search = run->search;
    const Observer *observer = search->observer;
    Controls controls = {search_memory(search), proceed, run};
    BestFirstOptions wanted = {.goals = 1,
                               .most_steps = observer ? (uint64_t)observer->capacity : UINT64_MAX,
                               .observe = observer ? observe : NULL};
    SearchStatus status = branch_and_bound(&run->tiles.problem, &controls, wanted, &run->findings);
    report(run);
    if (status == SEARCH_NO_MEMORY || !run->findings.path_count) return status;
    return add_moves(run, run->findings.paths[0], &search->moves) ? SEARCH_FOUND : SEARCH_NO_MEMORY;
}

SearchStatus tile_astar_search(const Estimator *estimator, const Position *start, Search *search) {
    LeastCost run = {.start = start, .search = search, .earlier_nodes = search->nodes};
    SearchStatus status =
        tile_problem_init(&run.tiles, estimator, start) ? run_search(&run) : SEARCH_NO_MEMORY;
    if (status != SEARCH_FOUND) moves_free(&search->moves);
    search_result_free(&run.findings);
    tile_problem_release(&run.tiles);
    return status;
}
