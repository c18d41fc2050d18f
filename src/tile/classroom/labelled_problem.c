#include "tile/classroom/labelled_problem.h"

#include <stdlib.h>
#include <string.h>

#include "tile/classroom/greedy.h"

/* A search's states are not aligned, so they are worked on in copies. */
typedef struct {
    LabelledEstimator estimator;
    const Space *space;
    size_t bytes; /* of a state */
    uint16_t *start, *state, *next;
} LabelledProblem;

/* False if out of memory; `start` is to be freed either way. */
static bool init(LabelledProblem *self, LabelledStart start) {
    const Space *space = start.estimator.guide->space;
    size_t places = (size_t)space->tiles + 1;
    *self = (LabelledProblem){start.estimator, space, places * sizeof *self->start,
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
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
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

static Direction move(void *context, const void *from, const void *to) {
    const LabelledProblem *self = context;
    int offset = blank_of(self, to) - blank_of(self, from);
    return offset == -1 ? LEFT : offset == 1 ? RIGHT : offset > 0 ? DOWN : UP;
}

SearchStatus labelled_problem_search(BoardSearch *how, LabelledStart start, Search *search) {
    LabelledProblem self;
    SearchStatus status = SEARCH_NO_MEMORY;
    if (init(&self, start)) {
        int estimate = labelled_estimate(start.estimator, self.start);
        Problem problem = {self.bytes, self.start, estimate, expand, is_goal, &self};
        status = how(&(BoardProblem){problem, .move = move}, search);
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

SearchStatus labelled_greedy(LabelledStart start, Search *search) {
    LabelledProblem self;
    SearchStatus status = SEARCH_NO_MEMORY;
    if (init(&self, start)) {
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
        status = greedy_walk(walker, search);
    }
    free(self.start);
    return status;
}
