#include "tile/labelled/improve.h"

#include "os/clock.h"
#include "tile/labelled/state_beam.h"
#include "tile/labelled/wanted_rows.h"
#include "tile/path/arrival.h"

enum {
    LEAST_WIDTH = 16,
    GROWTH = 4,             /* of the width, from one beam to the next */
    MOST_BEAM_TILES = 400,  /* a node's time grows with them */
    TINY_CELLS = 12,        /* a beam sees much of such a space */
    SMALL_CELLS = 36,       /* the narrowest beam takes about a millisecond, so it always ends */
    LEAST_MEMORY = 1 << 20, /* which the budget's allowance for short-lived scratch covers */
};

/* Of the time. */
static const double TRIAL_SHARE = 0.15, ASSIGNING_SHARE = 0.1, LAST_BEAM_SHARE = 0.8;

typedef struct {
    LabelledBoard start;
    Search *search;
    size_t length; /* of its best solution */
    double deadline;

    int threads;
    PortfolioStats *stats;
    Space *space;
    uint16_t *state;
} Improver;

/* Ends a solution at the step that first meets the rules, even within a slide. */
static void cut_when_met(LabelledBoard start, Moves *moves) {
    size_t steps = arrival_steps(start.rules, METRIC_STM, start.board, moves);
    if (steps != NO_ARRIVAL) moves->count = steps;
}

static size_t length_of(LabelledBoard start, const Moves *moves) {
    return rules_length(start.rules, start.metric, start.board, moves);
}

/* Takes over a solution, and lowers `*record` to its length. */
static void keep(Improver *self, Moves *moves, size_t *record) {
    cut_when_met(self->start, moves);
    size_t length = length_of(self->start, moves);
    if (length < *record) *record = length;
    if (length >= self->length) return;
    Moves longer = self->search->best;
    self->search->best = *moves;
    *moves = longer;
    self->length = length;
}

static bool in_time(void *improver) {
    const Improver *self = improver;
    return clock_now() < self->deadline && self->search->proceed(self->search->context);
}

static bool worth_going_on(Improver *self) {
    return self->length > (size_t)self->search->lower_bound && in_time(self);
}

static bool try_beam(Improver *self, size_t width, size_t *record) {
    Search own = {.memory = self->search->memory, .proceed = in_time, .context = self};
    if (width <= LEAST_WIDTH && shape_cells(self->space->shape) <= SMALL_CELLS)
        own.proceed = search_to_the_end;
    bool done = state_beam_search(self->space, self->state, width, self->length, &own) &&
                wanted_rows_finish(self->start, &own.moves);
    if (done) keep(self, &own.moves, record);
    self->search->nodes += own.nodes;
    moves_free(&own.moves);
    return done;
}

/* Each beam's time tells how wide the next can be. */
static bool try_beams(Improver *self, size_t *record) {
    size_t widest =
        state_beam_widest(self->space, self->search->best.count, search_memory(self->search));
    for (size_t width = widest < LEAST_WIDTH ? widest : LEAST_WIDTH; width;) {
        double began = clock_now();
        uint64_t nodes = self->search->nodes;
        if (!try_beam(self, width, record)) return false;
        double now = clock_now(), taken = now - began;
        double left = LAST_BEAM_SHARE * (self->deadline - now);
        bool saw_all = self->search->nodes - nodes < width;
        if (saw_all || width == widest || left <= taken || !worth_going_on(self)) break;
        width = left > GROWTH * GROWTH * taken ? GROWTH * width
                                               : (size_t)((double)width * left / taken) + 1;
        if (width > widest) width = widest;
    }
    return true;
}

static bool try_portfolio(Improver *self, size_t *record) {
    Assignment *assignment = assignment_new(self->start);
    if (!assignment) return false;
    double now = clock_now();
    assignment_shorten(assignment, now + ASSIGNING_SHARE * (self->deadline - now));
    BeamLimits limits = {self->start.metric, .seconds = self->deadline - clock_now(),
                         .threads = self->threads};
    Search own = search_beside(self->search);
    if (!rules_have_costs(self->start.rules)) own.lower_bound = self->search->lower_bound;
    bool done = portfolio_search(assignment->position, limits, self->stats, &own);
    if (done) keep(self, &own.best, record);
    self->search->nodes += own.nodes;
    moves_free(&own.best);
    assignment_free(assignment);
    return done;
}

/* It takes every tile to a home, which is a waste unless most have one. */
static bool portfolio_suits(const Space *space) {
    int homes = 0, cells = shape_cells(space->shape);
    for (int i = 0; i < space->kind_count; i++) homes += space->kinds[i].homes;
    return cells > TINY_CELLS && 2 * homes >= cells;
}

/* Where both searches suit, each has a trial, and the better gets the rest of the time. */
static bool share_time(Improver *self, double seconds) {
    size_t by_beams = SIZE_MAX, by_portfolio = SIZE_MAX;
    double deadline = self->deadline;
    bool beams = self->space->tiles <= MOST_BEAM_TILES;
    if (beams && portfolio_suits(self->space)) {
        self->deadline = clock_now() + TRIAL_SHARE * seconds;
        if (!try_portfolio(self, &by_portfolio)) return false;
        self->deadline = clock_now() + TRIAL_SHARE * seconds;
        if (!try_beams(self, &by_beams)) return false;
        self->deadline = deadline;
        if (!worth_going_on(self)) return true;
        beams = by_beams <= by_portfolio;
    }
    return beams ? try_beams(self, &by_beams) : try_portfolio(self, &by_portfolio);
}

bool labelled_improve(LabelledBoard start, double seconds, int threads, PortfolioStats *stats,
                      Search *search) {
    if (rules_are_met(start.rules, start.board)) return true;
    double deadline = clock_now() + seconds;
    if (!search->best.count) {
        if (!wanted_rows_finish(start, &search->best)) {
            moves_free(&search->best);
            return false;
        }
        cut_when_met(start, &search->best);
    }
    Improver self = {start,    search,  length_of(start, &search->best),
                     deadline, threads, .stats = stats};
    if (shape_cells(start.board->shape) > SMALL_CELLS && !worth_going_on(&self)) return true;
    self.space = space_new(start.rules, start.metric);
    self.state = self.space ? malloc(((size_t)self.space->tiles + 1) * sizeof *self.state) : NULL;
    bool done = self.state && space_state(self.space, start.rules, start.board, self.state) &&
                share_time(&self, seconds);
    free(self.state);
    space_free(self.space);
    return done;
}

static bool before_deadline(void *deadline) {
    return clock_now() < *(const double *)deadline;
}

bool labelled_fall_back(LabelledBoard start, double seconds, Search *search) {
    double deadline = clock_now() + seconds;
    Search own = *search;
    own.memory = search->memory > LEAST_MEMORY ? search->memory : LEAST_MEMORY;
    own.proceed =
        shape_cells(start.board->shape) <= SMALL_CELLS ? search_to_the_end : before_deadline;
    own.context = &deadline;
    bool done = labelled_improve(start, seconds, 1, &(PortfolioStats){0}, &own);
    search->best = own.best;
    search->nodes = own.nodes;
    return done;
}
