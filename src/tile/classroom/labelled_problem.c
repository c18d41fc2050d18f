#include "tile/classroom/labelled_problem.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "tile/classroom/greedy.h"
#include "tile/labelled/goal_states.h"

/* A search's states are not aligned, so they are worked on in copies. */
typedef struct {
    LabelledEstimator estimator;
    const Space *space;
    MoveOrder order;
    size_t bytes; /* of a state */
    uint16_t *start, *state, *next;
} LabelledProblem;

/* False if out of memory; `start` is to be freed either way. */
static bool init(LabelledProblem *self, LabelledStart start, MoveOrder order) {
    const Space *space = start.estimator.guide->space;
    size_t places = (size_t)space->tiles + 1;
    *self = (LabelledProblem){start.estimator, space, order, places * sizeof *self->start,
                              .start = malloc(3 * places * sizeof *self->start)};
    if (!self->start || !space_state(space, start.rules, start.board, self->start)) return false;
    self->state = memcpy(self->start + places, self->start, self->bytes);
    self->next = self->state + places;
    return true;
}

/* Leaves the child in `next`. */
static Preview preview(void *context, Direction direction, int cell) {
    (void)direction;
    LabelledProblem *self = context;
    int cost = state_slide(self->space, memcpy(self->next, self->state, self->bytes), cell);
    return (Preview){cost, labelled_estimate(self->estimator, self->next)};
}

/* ---- As a Problem ---- */

static int blank_of(const LabelledProblem *self, const unsigned char *state) {
    uint16_t blank = 0;
    memcpy(&blank, state + self->bytes - sizeof blank, sizeof blank);
    return blank;
}

static bool expand(void *context, const void *state, const void *parent, SuccessorList *children) {
    LabelledProblem *self = context;
    int blank = blank_of(self, memcpy(self->state, state, self->bytes));
    int back = parent ? blank_of(self, parent) : NO_CELL;
    for (int i = 0; i < DIRECTIONS; i++) {
        Direction direction = self->order.directions[i];
        int cell = shape_neighbour(self->space->shape, blank, direction);
        if (cell == NO_CELL || cell == back) continue;
        Preview next = preview(self, direction, cell);
        unsigned char *child = successor_list_add(children, next.cost, next.estimate);
        if (!child) break;
        memcpy(child, self->next, self->bytes);
    }
    return true;
}

static bool is_goal(void *context, const void *state) {
    LabelledProblem *self = context;
    return space_is_goal(self->space, memcpy(self->next, state, self->bytes));
}

static unsigned move(void *context, const void *from, const void *to) {
    const LabelledProblem *self = context;
    int offset = blank_of(self, to) - blank_of(self, from);
    return offset == -1 ? LEFT : offset == 1 ? RIGHT : offset > 0 ? DOWN : UP;
}

static int estimate(void *context, const void *state) {
    LabelledProblem *self = context;
    return labelled_estimate(self->estimator, memcpy(self->next, state, self->bytes));
}

/* Every tile must have a home of its own. */
static void homes(void *context, const void *state, int *into) {
    LabelledProblem *self = context;
    const Space *space = self->space;
    memcpy(self->next, state, self->bytes);
    for (int place = 0; place < space->tiles; place++)
        into[self->next[place]] = space->homes[place];
    into[self->next[space->tiles]] = space->blank_home;
}

static int least_cost(const Space *space) {
    int least = space->background_cost ? space->background_cost : INT_MAX;
    for (int i = 0; i < space->kind_count; i++)
        if (space->kinds[i].cost < least) least = space->kinds[i].cost;
    return least;
}

/* They may take a quarter of the memory, which the search then goes without. */
static SearchStatus search_from_goals(BoardProblem *board, const BoardStrategy *strategy,
                                      Search *search) {
    Problem *problem = &board->moves.problem;
    const Space *space = ((const LabelledProblem *)problem->context)->space;
    problem->goal_count = space_goal_states(space, MOST_GOAL_STATES, NULL);
    if (problem->goal_count > MOST_GOAL_STATES) {
        fail_input(
            strategy->error, "method",
            "the method bidirectional starts from every way to meet the goal, and this one has "
            "more than %d; use astar",
            MOST_GOAL_STATES);
        return SEARCH_BAD_INPUT;
    }
    size_t bytes = problem->goal_count * problem->state_size, memory = search->memory;
    if (bytes > search_memory(search) / 4) return SEARCH_FULL;
    uint16_t *goals = bytes ? malloc(bytes) : NULL;
    problem->goals = goals;
    search->memory = search_memory(search) - bytes;
    bool listed = goals && space_goal_states(space, MOST_GOAL_STATES, goals);
    SearchStatus status = listed ? board_search(board, strategy, search) : SEARCH_NO_MEMORY;
    search->memory = memory;
    free(goals);
    return status;
}

SearchStatus labelled_problem_search(const BoardStrategy *strategy, LabelledStart start,
                                     Search *search) {
    LabelledProblem self;
    SearchStatus status = SEARCH_NO_MEMORY;
    if (init(&self, start, strategy->order)) {
        Problem problem = {self.bytes,
                           self.start,
                           estimate(&self, self.start),
                           expand,
                           is_goal,
                           &self,
                           .least_cost = least_cost(self.space),
                           .expand_backward = expand};
        BoardProblem board = {{problem, .move = move}, estimate, homes};
        status = strategy->general.method == METHOD_BIDIRECTIONAL
                     ? search_from_goals(&board, strategy, search)
                     : board_search(&board, strategy, search);
    }
    free(self.start);
    return status;
}

/* ---- As a Walker ---- */

static void step(void *context, Direction direction, int cell) {
    (void)direction;
    LabelledProblem *self = context;
    state_slide(self->space, self->state, cell);
}

static bool has_arrived(void *context) {
    const LabelledProblem *self = context;
    return space_is_goal(self->space, self->state);
}

SearchStatus labelled_greedy(const BoardStrategy *strategy, LabelledStart start, Search *search) {
    LabelledProblem self;
    SearchStatus status = SEARCH_NO_MEMORY;
    if (init(&self, start, strategy->order)) {
        LabelledEstimator manhattan = {LABELLED_MANHATTAN, start.estimator.guide};
        Walker walker = {.shape = start.board->shape,
                         .blank = start.board->blank,
                         .estimate = labelled_estimate(start.estimator, self.start),
                         .state = self.state,
                         .bytes = self.bytes,
                         .preview = preview,
                         .step = step,
                         .has_arrived = has_arrived,
                         .context = &self};
        search_prove(search, walker.estimate);
        search_prove(search, labelled_estimate(manhattan, self.start));
        if (!has_arrived(&self)) search_prove(search, least_cost(self.space));
        status = greedy_walk(strategy, walker, search);
    }
    free(self.start);
    return status;
}
