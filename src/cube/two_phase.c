/* Phase 1 brings the cube into the group of U, D and the half turns, and phase 2 solves it there.
 * Ever longer first phases leave ever less room for the second.
 *
 * A solution is found the sooner, the more of it falls to phase 2. So each depth is tried on six
 * views, the cube and its inverse about each axis; and with part of the depth spent on a tail,
 * twists that come after phase 2. What solves the tail followed by the cube solves the cube when
 * followed by the tail. */
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "cube/phase_1.h"
#include "cube/phase_2.h"
#include "cube/symmetry.h"
#include "os/parallel.h"

enum {
    VIEWS = 2 * AXES,
    LONGEST = LONGEST_PHASE_1,
    LONGEST_PHASE_2 = 12,  /* past this, another first phase is the cheaper way on */
    LEAST_BEFORE_TAIL = 8, /* shorter first phases are too rare to repay a tail */
    NODES_PER_POLL = 1 << 14,
};

typedef struct {
    Cube cube;
    bool inverted;
    uint8_t unposed[FACE_MOVES];
} View;

/* What the threads share. */
typedef struct {
    const TwoPhase *tables;
    Search *search; /* the calling thread's alone */
    View views[VIEWS];
    struct Walker *walkers;
    atomic_int next_task;
    atomic_int shortest; /* only shorter solutions are sought */
    atomic_int skipped;  /* no solution shorter than this was passed over */
    atomic_bool solved, enough;
} TwoPhaseSearch;

typedef struct Walker {
    TwoPhaseSearch *two_phase;
    bool halted;
    const View *view;
    int depth;             /* of phase 1 and the tail together */
    uint8_t tail[LONGEST]; /* last first */
    int tail_length;

    /* A tail begins with a quarter turn. Its two senses differ by a twist of phase 2, so they share
     * their first phases. */
    Start starts[2];

    uint8_t best[LONGEST];
    int length; /* of its best; 0 if it has none */
    uint64_t nodes, next_poll;
    Phase1 phase_1;
} Walker;

static void lower(atomic_int *least, int value) {
    int seen = *least;
    while (value < seen && !atomic_compare_exchange_weak(least, &seen, value)) continue;
}

static bool two_phase_over(const TwoPhaseSearch *two_phase) {
    return two_phase->enough && two_phase->solved;
}

static void ask(void *context) {
    TwoPhaseSearch *two_phase = context;
    Search *search = two_phase->search;
    if (two_phase->enough) return;
    if (two_phase->shortest <= search->lower_bound ||
        (search->proceed && !search->proceed(search->context)))
        two_phase->enough = true;
}

static void check_in(Walker *walker) {
    walker->next_poll = walker->nodes + NODES_PER_POLL;
    if (walker == walker->two_phase->walkers) ask(walker->two_phase);
    walker->halted =
        two_phase_over(walker->two_phase) || walker->depth >= walker->two_phase->shortest;
}

/* Whether to go on. */
static bool count(void *context, int nodes) {
    Walker *walker = context;
    walker->nodes += (uint64_t)nodes;
    if (walker->nodes >= walker->next_poll) check_in(walker);
    return !walker->halted;
}

static void record(Walker *walker, uint8_t *path, int length, bool counterclockwise) {
    for (int i = 0; i < walker->tail_length; i++)
        path[length + i] = walker->tail[walker->tail_length - 1 - i];
    if (counterclockwise) path[length] = (uint8_t)move_inverse(path[length]);
    walker->length = length + walker->tail_length;
    for (int i = 0; i < walker->length; i++) walker->best[i] = walker->view->unposed[path[i]];
    if (walker->view->inverted)
        cube_moves_reverse(&(Moves){.steps = walker->best, .count = (size_t)walker->length});
    lower(&walker->two_phase->shortest, walker->length);
    walker->two_phase->solved = true;
    check_in(walker);
}

/* Finishes a first phase. */
static bool arrive(void *context, const uint8_t *twists) {
    Walker *walker = context;
    TwoPhaseSearch *two_phase = walker->two_phase;
    int length = walker->depth - walker->tail_length;
    uint8_t path[LONGEST] = {0};
    memcpy(path, twists, (size_t)length);
    for (int sense = 0; sense < (walker->tail_length ? 2 : 1); sense++) {
        int capacity = two_phase->shortest - 1 - walker->depth;
        if (capacity > LONGEST_PHASE_2) {
            capacity = LONGEST_PHASE_2;
            lower(&two_phase->skipped, walker->depth + capacity + 1);
        }
        int more = phase_2_solve(two_phase->tables, &walker->starts[sense], path, length, capacity,
                                 &walker->nodes);
        if (more >= 0) record(walker, path, length + more, sense);
    }
    return count(walker, 1);
}

static void try_first_phases(Walker *walker, const Cube *cube, uint32_t ways) {
    Phase1Node root = {.twist = (uint16_t)coordinate_kind_of(COORDINATE_KIND_TWIST, cube),
                       .flip = (uint16_t)coordinate_kind_of(COORDINATE_KIND_FLIP, cube),
                       .slice = (uint16_t)coordinate_kind_of(COORDINATE_KIND_SLICE, cube),
                       .ways = ways};
    walker->starts[0] = start_of(cube);
    if (walker->depth > 0)
        phase_1_walk(&walker->phase_1, root, walker->depth - walker->tail_length);
    else if (ways == 1 && (root.twist | root.flip | root.slice) == 0)
        arrive(walker, walker->best);
}

/* Tries every tail that ends in that twist and then the present tail, which `cube` includes. */
static void try_tails(Walker *walker, const Cube *cube, int twist) {
    if (walker->halted || walker->depth - walker->tail_length <= LEAST_BEFORE_TAIL) return;
    const TwoPhase *tables = walker->two_phase->tables;
    Cube longer = cube_compose(&tables->twists[twist], cube);
    walker->tail[walker->tail_length++] = (uint8_t)twist;
    if (!(PHASE_2_MOVES >> twist & 1) && twist < move_inverse(twist)) {
        Cube other = cube_compose(&tables->twists[move_inverse(twist)], cube);
        walker->starts[1] = start_of(&other);
        try_first_phases(walker, &longer, ALL_MOVES);
    }
    for (int before = 0; before < FACE_MOVES; before++)
        if (tables->after[before] >> twist & 1) try_tails(walker, &longer, before);
    walker->tail_length--;
}

/* A task is a depth, a view, and a twist: the first of phase 1, or else the last of a tail. */
static void work(void *context, int worker) {
    TwoPhaseSearch *two_phase = context;
    Walker *walker = &two_phase->walkers[worker];
    walker->two_phase = two_phase;
    walker->phase_1.tables = two_phase->tables;
    walker->phase_1.arrive = arrive;
    walker->phase_1.proceed = count;
    walker->phase_1.context = walker;
    while (!walker->halted) {
        int task = two_phase->next_task++;
        walker->view = &two_phase->views[task % VIEWS];
        walker->depth = task / VIEWS / FACE_MOVES;
        if (walker->depth >= two_phase->shortest || two_phase_over(two_phase)) break;
        int twist = task / VIEWS % FACE_MOVES;
        try_first_phases(walker, &walker->view->cube, 1U << twist);
        try_tails(walker, &walker->view->cube, twist);
    }
}

static View view_of(const Cube *cube, int number) {
    CubeSymmetry symmetry = cube_symmetry_of(number % AXES * UPRIGHT_SYMMETRIES);
    View view = {.cube = conjugate_cube(&symmetry, cube), .inverted = number >= AXES};
    if (view.inverted) view.cube = cube_inverse(&view.cube);
    for (int twist = 0; twist < FACE_MOVES; twist++)
        view.unposed[conjugate_move(&symmetry, twist)] = (uint8_t)twist;
    return view;
}

/* False if out of memory. */
static bool gather(TwoPhaseSearch *two_phase, int threads) {
    Search *search = two_phase->search;
    Moves best = {0};
    for (Walker *walker = two_phase->walkers; walker < two_phase->walkers + threads; walker++) {
        search->nodes += walker->nodes;
        if (walker->length == two_phase->shortest)
            best = (Moves){.steps = walker->best, .count = (size_t)walker->length};
    }
    if (!best.count) return true;
    Moves copy = {0};
    if (!moves_copy(&copy, &best)) return false;
    moves_free(&search->moves);
    search->moves = copy;
    return true;
}

SearchStatus two_phase_search(const TwoPhase *tables, const Cube *cube, int threads,
                              Search *search) {
    if (cube_is_solved(cube)) {
        moves_free(&search->moves);
        return SEARCH_FOUND;
    }
    if (threads < 1) threads = 1;
    size_t known = search->moves.count;
    TwoPhaseSearch two_phase = {
        .tables = tables,
        .search = search,
        .walkers = calloc((size_t)threads, sizeof *two_phase.walkers),
        .shortest = known && known <= LONGEST ? (int)known : LONGEST + 1,
        .skipped = LONGEST + 1,
        .solved = known > 0,
    };
    if (!two_phase.walkers) return SEARCH_NO_MEMORY;
    for (int view = 0; view < VIEWS; view++) two_phase.views[view] = view_of(cube, view);
    ask(&two_phase);
    parallel_run(threads, work, ask, &two_phase);
    bool gathered = gather(&two_phase, threads);
    free(two_phase.walkers);
    if (!gathered) return SEARCH_NO_MEMORY;

    /* Every solution is a first phase and a second, so a two phase that ran its course is a proof.
     */
    if (!two_phase.enough)
        search_prove(search, two_phase.shortest < two_phase.skipped ? two_phase.shortest
                                                                    : two_phase.skipped);
    return search->moves.count <= (size_t)search->lower_bound ? SEARCH_FOUND : SEARCH_STOPPED;
}

static bool never(void *context) {
    (void)context;
    return false;
}

bool two_phase_first(const TwoPhase *tables, const Cube *cube, Search *search) {
    Search first = {.proceed = never};
    if (two_phase_search(tables, cube, 1, &first) == SEARCH_NO_MEMORY) return false;
    search->nodes += first.nodes;
    bool shorter = !search->moves.count || first.moves.count < search->moves.count;
    moves_free(shorter ? &search->moves : &first.moves);
    if (shorter) search->moves = first.moves;
    return true;
}
