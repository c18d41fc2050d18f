#include "puzzle/classroom/puzzle_problem.h"

#include <string.h>

#include "graph/move_search.h"
#include "graph/state_hash.h"
#include "puzzle/classroom/table_estimate.h"
#include "puzzle/depths/packing.h"

/* A state is a key. A search's are not aligned, so they are worked on in copies. */
typedef struct {
    const Puzzle *puzzle;
    PuzzleEstimator estimator;
    Effort effort; /* without limits */
    Packing packing;
    size_t bytes;                  /* of a key */
    uint64_t *start, *goal, *keys; /* the last has room for one after each move */
    Colour *position;              /* then the wall's colour, within the perimeter's width */
    void *scratch;
} PuzzleProblem;

/* ---- States ---- */

static uint64_t *key_at(const PuzzleProblem *self, int index) {
    return self->keys + (size_t)index * self->packing.words;
}

static void set_position(PuzzleProblem *self, const void *state) {
    unpack(&self->packing, memcpy(self->keys, state, self->bytes), self->position);
}

/* Puts the position's child by that move among the keys, and returns it. */
static const uint64_t *make_child(PuzzleProblem *self, int move, int index) {
    pack(&self->packing, self->position, puzzle_move(self->puzzle, move), key_at(self, index));
    return key_at(self, index);
}

static bool is_goal(void *context, const void *state) {
    const PuzzleProblem *self = context;
    return states_equal(state, self->goal, self->bytes);
}

/* ---- Estimates ---- */

/* Of the position's children by those moves, whose keys are made. False if no moves solve it. */
static bool estimate_children(PuzzleProblem *self, const uint8_t *moves, int count,
                              int *estimates) {
    PuzzleEstimator estimator = self->estimator;
    for (int i = 0; i < count; i++)
        estimates[i] = estimator.misplaced ? misplaced_estimate(estimator.misplaced, self->position,
                                                                puzzle_move(self->puzzle, moves[i]))
                                           : estimator.pruning && !is_goal(self, key_at(self, i));
    return !estimator.pruning || table_estimates(estimator.pruning, self->position, moves, count,
                                                 self->scratch, estimates);
}

/* A move and its inverse give the start as a child. */
static bool estimate_start(PuzzleProblem *self, const Colour *start, int *estimate) {
    const Puzzle *puzzle = self->puzzle;
    permute(self->position, start, puzzle_move(puzzle, 0), puzzle->stickers);
    make_child(self, puzzle->inverse[0], 0);
    return estimate_children(self, puzzle->inverse, 1, estimate);
}

/* ---- As a MoveProblem ---- */

static bool expand(void *context, const void *state, const void *parent, SuccessorList *children) {
    PuzzleProblem *self = context;
    set_position(self, state);
    uint8_t moves[MAX_PUZZLE_MOVES];
    int estimates[MAX_PUZZLE_MOVES], count = 0;
    for (int move = 0; move < self->puzzle->moves; move++) {
        if (!puzzle_allows(self->puzzle, self->position, move)) continue;
        const uint64_t *child = make_child(self, move, count);
        if (!parent || !states_equal(child, parent, self->bytes)) moves[count++] = (uint8_t)move;
    }
    if (!estimate_children(self, moves, count, estimates)) return true;
    for (int i = 0; i < count; i++) {
        unsigned char *child = successor_list_add(children, 1, estimates[i]);
        if (!child) break;
        state_copy(child, key_at(self, i), self->bytes);
    }
    return true;
}

static unsigned move_between(void *context, const void *from, const void *to) {
    PuzzleProblem *self = context;
    set_position(self, from);
    int move = 0;
    while (!states_equal(make_child(self, move, 0), to, self->bytes)) move++;
    return (unsigned)move;
}

/* It must be released even if this fails. */
static bool init(PuzzleProblem *self, const Colour *start) {
    const Puzzle *puzzle = self->puzzle;
    Effort *effort = &self->effort;
    if (!packing_init(&self->packing, puzzle, effort)) return false;
    self->bytes = self->packing.words * sizeof *self->keys;
    self->start = effort_alloc(effort, (size_t)puzzle->moves + 2, self->bytes);
    self->position = effort_alloc(effort, perimeter_width(puzzle), sizeof *self->position);
    self->scratch = effort_alloc(effort, database_find_bytes(puzzle), 1);
    if (effort->reached) return false;
    self->goal = self->start + self->packing.words;
    self->keys = self->goal + self->packing.words;
    pack(&self->packing, start, NULL, self->start);
    pack(&self->packing, puzzle->goal, NULL, self->goal);
    self->position[puzzle->stickers] = (Colour)puzzle->colours;
    return true;
}

static void release(PuzzleProblem *self) {
    effort_free(&self->effort, self->scratch);
    effort_free(&self->effort, self->position);
    effort_free(&self->effort, self->start);
    packing_free(&self->packing, &self->effort);
}

static SearchStatus run(PuzzleProblem *self, const Colour *start, const Strategy *strategy,
                        Search *search) {
    int estimate = 0;
    if (!is_goal(self, self->start) && !estimate_start(self, start, &estimate))
        return SEARCH_EXHAUSTED;
    if (!(strategy_method(strategy)->supports & WITH_STEERING))
        self->estimator = (PuzzleEstimator){0};
    Problem problem = {self->bytes,     self->start,
                       estimate,        expand,
                       is_goal,         self,
                       .least_cost = 1, .goals = self->goal,
                       .goal_count = 1, .expand_backward = expand};
    return move_search(&(MoveProblem){problem, .move = move_between}, strategy, search);
}

SearchStatus puzzle_problem_search(const Puzzle *puzzle, const Colour *position,
                                   PuzzleEstimator estimator, const Strategy *strategy,
                                   Search *search) {
    PuzzleProblem self = {puzzle, estimator, .effort = {.bytes = SIZE_MAX}};
    SearchStatus status =
        init(&self, position) ? run(&self, position, strategy, search) : SEARCH_NO_MEMORY;
    release(&self);
    return status;
}
