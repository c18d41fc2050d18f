/* Phase 1 brings the cube into the group of U, D and the half turns, and phase 2 solves it there.
 * Ever longer first phases leave ever less room for the second.
 *
 * A solution is found the sooner, the more of it falls to phase 2. So each depth is tried on six
 * views, the cube and its inverse about each axis; and with part of the depth spent on premoves,
 * which come after phase 2 in the solution. What solves the premoves followed by the cube solves
 * the cube when followed by the premoves. */
#include "cube/two_phase/two_phase.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "cube/model/symmetry.h"
#include "cube/two_phase/phase_1.h"
#include "cube/two_phase/phase_2.h"
#include "os/parallel.h"

enum {
    VIEWS = 2 * AXES,
    LONGEST = LONGEST_PHASE_1,
    LONGEST_PHASE_2 = 12,    /* past this, another first phase is the cheaper way on */
    LEAST_WITH_PREMOVES = 8, /* shorter first phases are too rare to repay premoves */
    NODES_PER_POLL = 1 << 14,
};

typedef struct {
    Cube cube;
    bool inverted;
    uint8_t unconjugated[FACE_MOVES];
} View;

/* What the threads share. */
typedef struct {
    const TwoPhase *tables;
    Search *search; /* the calling thread's alone */
    View views[VIEWS];
    struct Worker *workers;
    atomic_int next_task;
    atomic_int shortest; /* only shorter solutions are sought */
    atomic_int skipped;  /* no solution shorter than this was passed over */
    atomic_bool solved, enough;
} TwoPhaseSearch;

typedef struct Worker {
    TwoPhaseSearch *shared;
    bool halted;
    const View *view;
    int depth;                 /* of phase 1 and the premoves together */
    uint8_t premoves[LONGEST]; /* last first */
    int premove_count;

    /* The first premove is a quarter turn. Its two senses differ by a move of phase 2, so they
     * share their first phases. */
    Phase2Start starts[2];

    uint8_t best[LONGEST];
    int length; /* of its best; 0 if it has none */
    uint64_t nodes, next_poll;
    Phase1 phase_1;
} Worker;

static void lower(atomic_int *least, int value) {
    int seen = *least;
    while (value < seen && !atomic_compare_exchange_weak(least, &seen, value)) continue;
}

static bool is_over(const TwoPhaseSearch *shared) {
    return shared->enough && shared->solved;
}

static void ask_to_proceed(void *context) {
    TwoPhaseSearch *shared = context;
    Search *search = shared->search;
    if (shared->enough) return;
    if (shared->shortest <= search->lower_bound ||
        (search->proceed && !search->proceed(search->context)))
        shared->enough = true;
}

static void poll_shared(Worker *worker) {
    worker->next_poll = worker->nodes + NODES_PER_POLL;
    if (worker == worker->shared->workers) ask_to_proceed(worker->shared);
    worker->halted = is_over(worker->shared) || worker->depth >= worker->shared->shortest;
}

/* Whether to go on. */
static bool count(void *context, int nodes) {
    Worker *worker = context;
    worker->nodes += (uint64_t)nodes;
    if (worker->nodes >= worker->next_poll) poll_shared(worker);
    return !worker->halted;
}

static void record(Worker *worker, uint8_t *path, int length, bool counterclockwise) {
    for (int i = 0; i < worker->premove_count; i++)
        path[length + i] = worker->premoves[worker->premove_count - 1 - i];
    if (counterclockwise) path[length] = (uint8_t)move_inverse(path[length]);
    worker->length = length + worker->premove_count;
    for (int i = 0; i < worker->length; i++) worker->best[i] = worker->view->unconjugated[path[i]];
    if (worker->view->inverted)
        cube_moves_reverse(&(Moves){.steps = worker->best, .count = (size_t)worker->length});
    lower(&worker->shared->shortest, worker->length);
    worker->shared->solved = true;
    poll_shared(worker);
}

/* Finishes a first phase. */
static bool found(void *context, const uint8_t *moves) {
    Worker *worker = context;
    TwoPhaseSearch *shared = worker->shared;
    int length = worker->depth - worker->premove_count;
    uint8_t path[LONGEST] = {0};
    memcpy(path, moves, (size_t)length);
    for (int sense = 0; sense < (worker->premove_count ? 2 : 1); sense++) {
        int max_length = shared->shortest - 1 - worker->depth;
        if (max_length > LONGEST_PHASE_2) {
            max_length = LONGEST_PHASE_2;
            lower(&shared->skipped, worker->depth + max_length + 1);
        }
        int more = phase_2_solve(shared->tables, &worker->starts[sense], path, length, max_length,
                                 &worker->nodes);
        if (more >= 0) record(worker, path, length + more, sense);
    }
    return count(worker, 1);
}

static void try_first_phases(Worker *worker, const Cube *cube, uint32_t move_set) {
    Phase1Node root = {.twist = (uint16_t)coordinate_of(COORD_TWIST, cube),
                       .flip = (uint16_t)coordinate_of(COORD_FLIP, cube),
                       .slice = (uint16_t)coordinate_of(COORD_SLICE, cube),
                       .move_set = move_set};
    worker->starts[0] = phase_2_start(cube);
    if (worker->depth > 0)
        phase_1_search(&worker->phase_1, root, worker->depth - worker->premove_count);
    else if (move_set == 1 && (root.twist | root.flip | root.slice) == 0)
        found(worker, worker->best);
}

/* Tries all premoves that end in that move and then the present ones, which `cube` includes. */
static void try_premoves(Worker *worker, const Cube *cube, int move) {
    if (worker->halted || worker->depth - worker->premove_count <= LEAST_WITH_PREMOVES) return;
    const TwoPhase *tables = worker->shared->tables;
    Cube longer = cube_compose(&tables->moves[move], cube);
    worker->premoves[worker->premove_count++] = (uint8_t)move;
    if (!(PHASE_2_MOVES >> move & 1) && move < move_inverse(move)) {
        Cube other = cube_compose(&tables->moves[move_inverse(move)], cube);
        worker->starts[1] = phase_2_start(&other);
        try_first_phases(worker, &longer, ALL_MOVES);
    }
    for (int before = 0; before < FACE_MOVES; before++)
        if (tables->after[before] >> move & 1) try_premoves(worker, &longer, before);
    worker->premove_count--;
}

/* A task is a depth, a view, and a move: the first of phase 1, or else the last premove. */
static void work(void *context, int number) {
    TwoPhaseSearch *shared = context;
    Worker *worker = &shared->workers[number];
    worker->shared = shared;
    worker->phase_1.tables = shared->tables;
    worker->phase_1.found = found;
    worker->phase_1.proceed = count;
    worker->phase_1.context = worker;
    while (!worker->halted) {
        int task = shared->next_task++;
        worker->view = &shared->views[task % VIEWS];
        worker->depth = task / VIEWS / FACE_MOVES;
        if (worker->depth >= shared->shortest || is_over(shared)) break;
        int move = task / VIEWS % FACE_MOVES;
        try_first_phases(worker, &worker->view->cube, 1U << move);
        try_premoves(worker, &worker->view->cube, move);
    }
}

static View view_of(const Cube *cube, int number) {
    CubeSymmetry symmetry = cube_symmetry_of(number % AXES * UPRIGHT_SYMMETRIES);
    View view = {.cube = conjugate_cube(&symmetry, cube), .inverted = number >= AXES};
    if (view.inverted) view.cube = cube_inverse(&view.cube);
    for (int move = 0; move < FACE_MOVES; move++)
        view.unconjugated[conjugate_move(&symmetry, move)] = (uint8_t)move;
    return view;
}

/* False if out of memory. */
static bool gather(TwoPhaseSearch *shared, int threads) {
    Search *search = shared->search;
    Moves best = {0};
    for (Worker *worker = shared->workers; worker < shared->workers + threads; worker++) {
        search->nodes += worker->nodes;
        if (worker->length == shared->shortest)
            best = (Moves){.steps = worker->best, .count = (size_t)worker->length};
    }
    if (!best.count) return true;
    Moves copy = {0};
    if (!moves_copy(&copy, &best)) return false;
    moves_free(&search->best);
    search->best = copy;
    return true;
}

SearchStatus two_phase_search(const TwoPhase *tables, const Cube *cube, int threads,
                              Search *search) {
    if (cube_is_solved(cube)) {
        moves_free(&search->best);
        return SEARCH_FOUND;
    }
    if (threads < 1) threads = 1;
    size_t known = search->best.count;
    TwoPhaseSearch shared = {
        .tables = tables,
        .search = search,
        .workers = calloc((size_t)threads, sizeof *shared.workers),
        .shortest = known && known <= LONGEST ? (int)known : LONGEST + 1,
        .skipped = LONGEST + 1,
        .solved = known > 0,
    };
    if (!shared.workers) return SEARCH_NO_MEMORY;
    for (int view = 0; view < VIEWS; view++) shared.views[view] = view_of(cube, view);
    ask_to_proceed(&shared);
    parallel_run(threads, work, ask_to_proceed, &shared);
    bool gathered = gather(&shared, threads);
    free(shared.workers);
    if (!gathered) return SEARCH_NO_MEMORY;

    /* Every solution is a first phase and a second, so a search that ran to its end is a proof. */
    if (!shared.enough)
        search_prove(search, shared.shortest < shared.skipped ? shared.shortest : shared.skipped);
    return search->best.count <= (size_t)search->lower_bound ? SEARCH_FOUND : SEARCH_STOPPED;
}

static bool never(void *context) {
    (void)context;
    return false;
}

bool two_phase_first(const TwoPhase *tables, const Cube *cube, Search *search) {
    Search first = {.proceed = never};
    if (two_phase_search(tables, cube, 1, &first) == SEARCH_NO_MEMORY) return false;
    search->nodes += first.nodes;
    bool shorter = !search->best.count || first.best.count < search->best.count;
    moves_free(shorter ? &search->best : &first.best);
    if (shorter) search->best = first.best;
    return true;
}
