#include "tile/classroom/tile_astar.h"

#include "graph/branch_and_bound.h"
#include "tile/classroom/tile_problem.h"

typedef struct {
    TileProblem tiles;
    const Position *start;
    Search *search;
    uint64_t earlier_nodes;
    SearchResult result;
} Astar;

static void report(const Astar *run) {
    Search *search = run->search;
    search->nodes = run->earlier_nodes + run->result.nodes;
    search->peak_nodes = run->result.peak_nodes;
    search_prove(search,
                 position_round_up(run->start, run->result.lower_bound, search_step(search)));
}

static bool proceed(void *context) {
    const Astar *run = context;
    report(run);
    return run->search->proceed(run->search->context);
}

static const unsigned char *state_at(const Astar *run, Path path, size_t index) {
    return path.states + index * run->tiles.problem.state_size;
}

static bool add_moves(Astar *run, Path path, Moves *moves) {
    for (size_t i = 1; i < path.count; i++) {
        Direction direction =
            tile_problem_move(&run->tiles, state_at(run, path, i - 1), state_at(run, path, i));
        if (!moves_add(moves, direction)) return false;
    }
    return true;
}

static bool observe(void *context, const Branching *branching) {
    Astar *run = context;
    const unsigned char *state = state_at(run, branching->path, branching->path.count - 1);
    const SuccessorList *children = branching->children;
    Expansion expansion = {.estimate = branching->estimate,
                           .child_count = (int)children->count,
                           .live = (int)branching->live};
    for (size_t i = 0; i < children->count; i++) {
        const Successor *child = &children->successors[i];
        Direction move = tile_problem_move(&run->tiles, state, successor_list_state(children, i));
        expansion.children[i] = (Child){move, child->estimate, child->status};
    }
    Moves path = {0};
    bool traced = add_moves(run, branching->path, &path);
    if (traced) observer_show(run->search->observer, &path, &expansion);
    moves_free(&path);
    return traced;
}

/* A goal's parent costs at most one less than it does. So with one parity the first solution found
 * is proven shortest, even if the search is stopped before it has ruled out the others. */
static SearchStatus run_search(Astar *run) {
    Search *search = run->search;
    const Observer *observer = search->observer;
    Controls controls = {search_memory(search), proceed, run};
    BestFirstOptions options = {.goals = 1,
                                .most_steps = observer ? (uint64_t)observer->capacity : UINT64_MAX,
                                .observe = observer ? observe : NULL};
    SearchStatus status = branch_and_bound(&run->tiles.problem, &controls, options, &run->result);
    report(run);
    if (status == SEARCH_NO_MEMORY || !run->result.path_count) return status;
    Path path = run->result.paths[0];
    if (path.count - 1 > (size_t)search->lower_bound) return status;
    return add_moves(run, path, &search->moves) ? SEARCH_FOUND : SEARCH_NO_MEMORY;
}

SearchStatus tile_astar_search(const Estimator *estimator, const Position *start, Search *search) {
    Astar run = {.start = start, .search = search, .earlier_nodes = search->nodes};
    SearchStatus status =
        tile_problem_init(&run.tiles, estimator, start) ? run_search(&run) : SEARCH_NO_MEMORY;
    if (status != SEARCH_FOUND) moves_free(&search->moves);
    search_result_free(&run.result);
    tile_problem_release(&run.tiles);
    return status;
}
