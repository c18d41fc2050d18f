#include "search/batched.h"

#include <stdlib.h>

#include "os/memory.h"

enum { ROUNDS = 32 };

typedef struct {
    const Kernel *kernel;
    Workspace *workspace;
    Search *search;
    int bound;
    Fringe base, cuts;
    Trail solution;
} Run;

void workspace_release(Workspace *workspace) {
    for (int i = 0; i < 2; i++) pages_free(workspace->fringes[i], workspace->fringe_bytes);
    free(workspace->stack);
    *workspace = (Workspace){.fringe_bytes = workspace->fringe_bytes};
}

static bool reserve_fringes(Workspace *workspace) {
    for (int i = 0; i < 2; i++)
        if (!workspace->fringes[i]) workspace->fringes[i] = pages_alloc(workspace->fringe_bytes);
    return workspace->fringes[0] && workspace->fringes[1];
}

static bool reserve_stack(const Run *run) {
    Workspace *workspace = run->workspace;
    size_t bytes = (size_t)(run->bound + 1) * MAX_CHILDREN * run->kernel->node_size;
    if (bytes <= workspace->stack_bytes) return true;
    free(workspace->stack);
    workspace->stack = malloc(2 * bytes);
    workspace->stack_bytes = workspace->stack ? 2 * bytes : 0;
    return workspace->stack != NULL;
}

/* Searches from `starts` until that is done or has taken `budget` nodes. It is left paused only if
 * the caller said to stop. */
static SweepState sweep_from(Run *run, const Fringe *starts, Fringe *cuts, uint64_t budget) {
    Sweep sweep = {
        .bound = run->bound, .starts = starts, .stack = run->workspace->stack, .cuts = cuts};
    for (;;) {
        if (cuts->capacity - cuts->count < BATCH) fringe_thin(cuts, run->bound);
        size_t rounds = (cuts->capacity - cuts->count) / BATCH;
        uint64_t before = sweep.nodes;
        SweepState state =
            run->kernel->run(run->kernel, &sweep, rounds < ROUNDS ? (int)rounds : ROUNDS);
        run->search->nodes += sweep.nodes - before;
        run->solution = sweep.solution;
        if (state != SWEEP_PAUSED) return state;
        if (!run->search->proceed(run->search->context)) return SWEEP_PAUSED;
        if (sweep.nodes >= budget) return SWEEP_DONE;
    }
}

/* Tries the deepest cuts of the last iteration, keeping none of its own. They lie in the spare end
 * of their fringe, and the iteration proper will search them again, so they get only a budget. */
static SweepState scout(Run *run, uint64_t budget) {
    Fringe *scouts = &run->cuts;
    if (scouts->capacity - scouts->count < (size_t)BATCH * ROUNDS) fringe_thin(scouts, run->bound);
    fringe_sort(scouts, run->bound);
    Fringe ignored = {.node_size = scouts->node_size,
                      .capacity = scouts->capacity - scouts->count,
                      .floor = MAX_TRAIL_DEPTH + 1,
                      .nodes = fringe_node(scouts, scouts->count)};
    return sweep_from(run, scouts, &ignored, budget);
}

static SweepState iterate(Run *run, uint64_t scouting_budget) {
    if (run->cuts.floor) {
        SweepState state = scout(run, scouting_budget);
        if (state != SWEEP_DONE) return state;
    } else {
        Fringe whole = run->cuts;
        run->cuts = run->base;
        run->base = whole;
        fringe_sort(&run->base, run->bound);
    }
    run->cuts.count = 0;
    run->cuts.floor = 0;
    return sweep_from(run, &run->base, &run->cuts, UINT64_MAX);
}

/* Finds the length of a shortest solution, and its first TRAIL_MOVES moves. */
static Ending find_trail(Run *run, const Position *position) {
    Workspace *workspace = run->workspace;
    Search *search = run->search;
    size_t node_size = run->kernel->node_size;
    fringe_init(&run->base, workspace->fringes[0], workspace->fringe_bytes, node_size);
    fringe_init(&run->cuts, workspace->fringes[1], workspace->fringe_bytes, node_size);
    run->cuts.count = 1;
    run->bound =
        position_round_up(position, run->kernel->root(run->kernel, position, run->cuts.nodes));
    for (uint64_t last_nodes = 0;; run->bound += 2) {
        search_prove(search, (int)search->moves.count + run->bound);
        if (run->bound >= MAX_TRAIL_DEPTH || !reserve_stack(run)) return SEARCH_NO_MEMORY;
        uint64_t before = search->nodes;
        SweepState state = iterate(run, last_nodes / 2);
        if (state != SWEEP_DONE) return state == SWEEP_FOUND ? SEARCH_FOUND : SEARCH_STOPPED;
        last_nodes = search->nodes - before;
    }
}

static bool follow_trail(const Trail *trail, Position *position, Moves *moves) {
    for (int step = 0; step < trail_depth(trail) && step < TRAIL_MOVES; step++) {
        Direction direction = trail_move(trail, step);
        if (!moves_add(moves, direction)) return false;
        position_slide(position, shape_neighbour(position->shape, position->blank, direction));
    }
    return true;
}

/* Short trails keep nodes small. What is left of a longer solution is a far easier search. */
Ending batched_search(const Kernel *kernel, Workspace *workspace, const Position *start,
                      Search *search) {
    Position *position = position_copy(start);
    Ending ending = position && reserve_fringes(workspace) ? SEARCH_FOUND : SEARCH_NO_MEMORY;
    while (ending == SEARCH_FOUND && !position_solved(position)) {
        Run run = {.kernel = kernel, .workspace = workspace, .search = search};
        ending = find_trail(&run, position);
        if (ending == SEARCH_FOUND && !follow_trail(&run.solution, position, &search->moves))
            ending = SEARCH_NO_MEMORY;
    }
    if (ending != SEARCH_FOUND) moves_free(&search->moves);
    free(position);
    return ending;
}
