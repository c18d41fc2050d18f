#include "search/ida/ida.h"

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

bool workspace_reserve(Workspace *workspace) {
    for (int i = 0; i < 2; i++)
        if (!workspace->fringes[i]) workspace->fringes[i] = pages_alloc(workspace->fringe_bytes);
    return workspace->fringes[0] && workspace->fringes[1];
}

uint8_t *workspace_stack(Workspace *workspace, const Kernel *kernel, int bound) {
    if (bound >= MAX_TRAIL_DEPTH) return NULL;
    size_t bytes = (size_t)(bound + 1) * MAX_CHILDREN * kernel->node_size;
    if (bytes > workspace->stack_bytes) {
        free(workspace->stack);
        workspace->stack = malloc(2 * bytes);
        workspace->stack_bytes = workspace->stack ? 2 * bytes : 0;
    }
    return workspace->stack;
}

static int rounds_with_room(const Sweep *sweep) {
    Fringe *cuts = sweep->cuts;
    if (!cuts) return ROUNDS;
    if (cuts->capacity - cuts->count < BATCH) fringe_thin(cuts, sweep->bound);
    size_t rounds = (cuts->capacity - cuts->count) / BATCH;
    return rounds < ROUNDS ? (int)rounds : ROUNDS;
}

SweepState sweep_run(const Kernel *kernel, Sweep *sweep, uint64_t budget, Search *search) {
    for (;;) {
        uint64_t before = sweep->nodes;
        SweepState state = kernel->run(kernel, sweep, rounds_with_room(sweep));
        search->nodes += sweep->nodes - before;
        if (state != SWEEP_PAUSED) return state;
        if (!search->proceed(search->context)) return SWEEP_PAUSED;
        if (sweep->nodes >= budget) return SWEEP_DONE;
    }
}

static SweepState sweep_from(Run *run, const Fringe *starts, Fringe *cuts, uint64_t budget) {
    Sweep sweep = {
        .bound = run->bound, .starts = starts, .stack = run->workspace->stack, .cuts = cuts};
    SweepState state = sweep_run(run->kernel, &sweep, budget, run->search);
    run->solution = sweep.solution;
    return state;
}

/* The iteration proper searches the scouts again, so they get only a budget. */
static SweepState iterate(Run *run, uint64_t scouting_budget) {
    if (run->cuts.floor) {
        fringe_sort(&run->cuts, run->bound);
        SweepState state = sweep_from(run, &run->cuts, NULL, scouting_budget);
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
        if (search_past_ceiling(search)) return SEARCH_EXHAUSTED;
        if (run->bound >= MAX_TRAIL_DEPTH) return SEARCH_FULL;
        if (!workspace_stack(workspace, run->kernel, run->bound)) return SEARCH_NO_MEMORY;
        uint64_t before = search->nodes;
        SweepState state = iterate(run, last_nodes / 2);
        if (state != SWEEP_DONE) return state == SWEEP_FOUND ? SEARCH_FOUND : SEARCH_STOPPED;
        last_nodes = search->nodes - before;
    }
}

/* Short trails keep nodes small. What is left of a longer solution is a far easier search. */
Ending batched_search(const Kernel *kernel, Workspace *workspace, const Position *start,
                      Search *search) {
    Position *position = position_copy(start);
    Ending ending = position && workspace_reserve(workspace) ? SEARCH_FOUND : SEARCH_NO_MEMORY;
    while (ending == SEARCH_FOUND && !position_solved(position)) {
        Run run = {.kernel = kernel, .workspace = workspace, .search = search};
        ending = find_trail(&run, position);
        if (ending == SEARCH_FOUND && !trail_follow(&run.solution, position, &search->moves))
            ending = SEARCH_NO_MEMORY;
    }
    if (ending != SEARCH_FOUND) moves_free(&search->moves);
    free(position);
    return ending;
}
