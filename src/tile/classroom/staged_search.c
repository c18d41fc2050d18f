#include "tile/classroom/staged_search.h"

#include <string.h>

#include "tile/heuristic/manhattan.h"
#include "tile/ida/observer.h"
#include "tile/labelled/astar.h"

typedef struct {
    Search *search;
    Search inner; /* the labelled search under way */

    /* One for each move, if observed. A stopped search may be run again, so they are shown only at
     * the end. */
    Expansion *expansions;

    /* Of the stage under way: */
    int number;
    const Guide *guide;
    Rules *rules;
    Board *board;
    Moves rest; /* a shortest solution from the board, last move first */
} Run;

/* Only the first stage's own search bounds the whole, as the others start from a chosen board. */
static void report(Run *run) {
    run->search->nodes = run->inner.nodes;
    if (run->number == 1 && !run->rest.count) search_prove(run->search, run->inner.lower_bound);
}

static bool proceed(void *context) {
    Run *run = context;
    report(run);
    return run->search->proceed(run->search->context);
}

/* Leaves in `found` a shortest solution of the board, last move first, unless it has none within
 * the ceiling. */
static SearchStatus solve(Run *run, int ceiling, Moves *found) {
    run->inner = (Search){.nodes = run->search->nodes,
                          .ceiling = ceiling,
                          .memory = run->search->memory,
                          .proceed = proceed,
                          .context = run};
    SearchStatus status = labelled_search(run->guide, run->rules, run->board, &run->inner);
    report(run);
    const Moves *moves = &run->inner.moves;
    for (size_t i = moves->count; status == SEARCH_FOUND && i--;)
        if (!moves_add(found, moves->steps[i])) status = SEARCH_NO_MEMORY;
    moves_free(&run->inner.moves);
    return status;
}

/* Whether a child is nearer than the board, as SEARCH_FOUND or SEARCH_EXHAUSTED. If so and
 * `adopting`, the rest now goes by it. A stage fixes where the blank ends, so a child that is not
 * one move nearer is one move farther. */
static SearchStatus is_nearer(Run *run, Direction direction, bool adopting) {
    Moves *rest = &run->rest;
    if (direction == rest->steps[rest->count - 1]) return SEARCH_FOUND;
    if (rest->count == 1) return SEARCH_EXHAUSTED;
    Moves found = {0};
    board_step(run->board, direction);
    SearchStatus status = solve(run, (int)rest->count - 1, &found);
    board_step(run->board, opposite(direction));
    if (status == SEARCH_FOUND && adopting) {
        memcpy(rest->steps, found.steps, found.count);
        rest->steps[found.count] = (uint8_t)direction;
    }
    moves_free(&found);
    return status;
}

static bool record(Run *run, const Expansion *expansion) {
    size_t count = run->search->moves.count;
    Expansion *expansions = realloc(run->expansions, (count + 1) * sizeof *expansions);
    if (!expansions) return false;
    (run->expansions = expansions)[count] = *expansion;
    return true;
}

/* Steps to the first child that is nearer, other than `back`. Only an observer needs the others. */
static SearchStatus step(Run *run, Direction back) {
    bool observed = run->search->observer != NULL, chosen = false;
    int distance = (int)run->rest.count;
    Expansion expansion = {.estimate = distance, .stage = run->number};
    for (Direction direction = 0; direction < DIRECTIONS && (observed || !chosen); direction++) {
        int cell = shape_neighbour(run->board->shape, run->board->blank, direction);
        if (cell == NO_CELL || direction == back) continue;
        SearchStatus status = is_nearer(run, direction, !chosen);
        if (status != SEARCH_FOUND && status != SEARCH_EXHAUSTED) return status;
        bool nearer = status == SEARCH_FOUND;
        expansion.children[expansion.child_count++] =
            (Child){direction, nearer ? distance - 1 : distance + 1,
                    nearer && !chosen ? NODE_CHOSEN : NODE_PASSED};
        chosen |= nearer;
    }
    Direction move = run->rest.steps[--run->rest.count];
    board_step(run->board, move);
    return (!observed || record(run, &expansion)) && moves_add(&run->search->moves, move)
               ? SEARCH_FOUND
               : SEARCH_NO_MEMORY;
}

static SearchStatus walk(Run *run, const Guide *guide) {
    const Moves *moves = &run->search->moves;
    Moves found = {0};
    run->guide = guide;
    SearchStatus status = solve(run, 0, &found);
    run->rest = found;
    for (Direction back = DIRECTIONS; status == SEARCH_FOUND && run->rest.count;) {
        status = step(run, back);
        if (status == SEARCH_FOUND) back = opposite(moves->steps[moves->count - 1]);
    }
    moves_free(&run->rest);
    return status;
}

static SearchStatus walk_without_tables(Run *run) {
    static const Selection none = {0};
    Space *space = space_new(run->rules, METRIC_STM);
    Guide guide = {0};
    Error unused;
    bool ready = space && guide_init(&guide, space, &none, NULL, NULL, &unused);
    SearchStatus status = ready ? walk(run, &guide) : SEARCH_NO_MEMORY;
    guide_release(&guide);
    space_free(space);
    return status;
}

/* `guide` may be NULL. */
static SearchStatus run_stage(Run *run, const Stage *stage, const Guide *guide, const Board *start,
                              const Board *goal) {
    Board *whole = board_copy(start);
    if (whole) moves_play(&run->search->moves, whole);
    run->number++;
    run->board = whole ? stage_board(stage, whole, goal) : NULL;
    run->rules = stage_rules(stage, goal);
    SearchStatus status = SEARCH_NO_MEMORY;
    if (run->board && run->rules) status = guide ? walk(run, guide) : walk_without_tables(run);
    free(run->rules);
    free(run->board);
    free(whole);
    return status;
}

static SearchStatus show(const Run *run) {
    const Search *search = run->search;
    for (size_t i = 0; i < search->moves.count; i++) {
        if (search_cut(search)) return SEARCH_CUT;
        Expansion *expansion = &run->expansions[i];
        for (int child = 0; i + 1 == search->moves.count && child < expansion->child_count; child++)
            if (!expansion->children[child].estimate) expansion->children[child].status = NODE_GOAL;
        observer_show(search->observer, &(Moves){search->moves.steps, i, 0}, expansion);
    }
    return SEARCH_FOUND;
}

static bool prove_linear_conflict(const Board *start, const Board *goal, Search *search) {
    Position *position = position_new(start, goal);
    Coordinates *coordinates = coordinates_new(start->shape);
    bool allocated = position && coordinates;
    if (allocated) search_prove(search, linear_conflict_value(coordinates, position));
    free(coordinates);
    free(position);
    return allocated;
}

SearchStatus staged_search(const Stages *stages, const Guide *guide, const Board *start,
                           const Board *goal, Search *search) {
    Run run = {.search = search};
    SearchStatus status =
        prove_linear_conflict(start, goal, search) ? SEARCH_FOUND : SEARCH_NO_MEMORY;
    for (int i = 0; i < stages->count && status == SEARCH_FOUND; i++)
        status = run_stage(&run, &stages->stages[i], i ? NULL : guide, start, goal);
    if (status == SEARCH_FOUND && run.expansions) status = show(&run);
    if (status != SEARCH_FOUND) moves_free(&search->moves);
    free(run.expansions);
    return status;
}
