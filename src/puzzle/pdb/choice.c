#include "puzzle/pdb/choice.h"

#include <stdlib.h>
#include <string.h>

#include "puzzle/pdb/approximate.h"
#include "puzzle/pdb/forecast.h"
#include "puzzle/pdb/views.h"

enum {
    FEWEST_DRAWS = 12,
    MOST_DRAWS = 6144,
    USUAL_STICKERS = 64, /* a puzzle with more takes that much longer over each step */
    MOST_STATES = 1 << 21,
    MOST_SECOND_MOVES = 64, /* with more, a forecast need not get two moves deep */
    KEPT = 32,
    ROUND_SHARE = 3, /* one design in this many goes on */
};

/* Of the largest design's positions: one with fewer is not worth a forecast. */
static const double LEAST_SIZE = 1.0 / 12;

typedef struct {
    Choice *choice;
    const Sequences *sequences;
    Patterns *patterns;
    Allowance allowance;
    int draws;
    double states;  /* for all the forecasts of a round */
    double largest; /* of the designs' sizes */
    Monitor *monitor;
    Error *error;
    int subgroup_count;
    Subgroup subgroups[MAX_SUBGROUPS];
} Chooser;

static double effort_of(const Puzzle *puzzle, double usual) {
    return puzzle->stickers > USUAL_STICKERS ? usual * USUAL_STICKERS / puzzle->stickers : usual;
}

static bool forecast(const Chooser *self, Design *design, int rivals) {
    int moves = self->sequences->puzzle->moves;
    int fewest = 1 + moves * (moves < MOST_SECOND_MOVES ? moves : 1);
    if (monitor_poll(self->monitor)) return fail_stopped(self->error);
    return forecast_design(design, self->sequences, self->allowance.folding,
                           (uint32_t)(self->states / rivals + fewest)) ||
           fail_memory(self->error);
}

/* Moves a design up past those that are worse. */
static void insert(Design *designs, int place) {
    Design design = designs[place];
    for (; place && designs[place - 1].work > design.work; place--)
        designs[place] = designs[place - 1];
    designs[place] = design;
}

static bool is_known(const Choice *choice, const Design *design, size_t colours) {
    for (const Design *other = choice->designs; other < design; other++)
        if (memcmp(other->labels[JOINED], design->labels[JOINED], colours) == 0) return true;
    return false;
}

/* The earlier half of the draws are fresh. Later ones take after a design, most often a good one.
 */
static void start_design(const Chooser *self, Design *design, int draw, Random *random) {
    const Choice *choice = self->choice;
    const Puzzle *puzzle = self->sequences->puzzle;
    if (2 * draw < self->draws || !choice->count) {
        const Subgroup *one = &self->subgroups[draw % self->subgroup_count];
        const Subgroup *other =
            &self->subgroups[random_below(random, (uint64_t)self->subgroup_count)];
        design_start(design, puzzle, other->count > one->count ? other : one);
        return;
    }
    const Design *parent =
        &choice->designs[random_below(random, random_below(random, (uint64_t)choice->count) + 1)];
    if (random_below(random, 2))
        design_inherit(design, parent, self->patterns->abstractions, choice->labels, random);
    else
        design_start(design, puzzle, &parent->subgroup);
}

/* Each is drawn in the place after the last, which is that of the worst once there are enough. */
static bool draw_designs(Chooser *self) {
    Choice *choice = self->choice;
    const Puzzle *puzzle = self->sequences->puzzle;
    Random random = {0};
    for (int draw = 0; draw < self->draws; draw++) {
        Design *design = &choice->designs[choice->count];
        start_design(self, design, draw, &random);
        if (!design_draw(design, self->patterns, self->allowance, choice->labels, &random) ||
            design->sizes[JOINED] < self->largest * LEAST_SIZE ||
            is_known(choice, design, (size_t)puzzle->colours))
            continue;
        if (!views_find(design, self->patterns, choice->labels)) return fail_memory(self->error);
        if (!forecast(self, design, self->draws / 4)) return false;
        if (design->sizes[JOINED] > self->largest) self->largest = design->sizes[JOINED];
        insert(choice->designs, choice->count);
        choice->count += choice->count < KEPT;
    }
    return true;
}

static bool hold_rounds(Chooser *self) {
    Design *designs = self->choice->designs;
    int first = self->choice->count < self->draws / 16 ? self->choice->count : self->draws / 16;
    for (int count = first; count > 1; count /= ROUND_SHARE)
        for (int i = 0; i < count; i++) {
            if (!forecast(self, &designs[i], count)) return false;
            insert(designs, i);
        }
    return true;
}

static bool make_room(Choice *choice, size_t colours) {
    choice->designs = calloc(KEPT + 1, sizeof(Design));
    choice->labels = malloc(((KEPT + 1) * (JOINED + 1) + DESIGN_SCRATCH) * colours);
    if (!choice->designs || !choice->labels) return false;
    Label *labels = choice->labels + DESIGN_SCRATCH * colours;
    for (int place = 0; place <= KEPT; place++)
        for (int i = 0; i <= JOINED; i++, labels += colours)
            choice->designs[place].labels[i] = labels;
    return true;
}

bool choice_make(Choice *choice, const Sequences *sequences, const Symmetries *symmetries,
                 Allowance allowance, Monitor *monitor, Error *error) {
    const Puzzle *puzzle = sequences->puzzle;
    *choice = (Choice){0};
    double draws = effort_of(puzzle, power_of(allowance.bytes, 0.5) / 8);
    draws = draws < FEWEST_DRAWS ? FEWEST_DRAWS : draws > MOST_DRAWS ? MOST_DRAWS : draws;
    double states = allowance.bytes / 128;
    Abstractions *abstractions = abstractions_new(puzzle);
    Chooser self = {choice,
                    sequences,
                    abstractions ? patterns_new(symmetries, abstractions) : NULL,
                    allowance,
                    (int)draws,
                    effort_of(puzzle, states < MOST_STATES ? states : MOST_STATES),
                    .monitor = monitor,
                    .error = error};
    self.subgroup_count = subgroups_list(symmetries, puzzle, 2 * self.draws, self.subgroups);
    bool made = self.patterns && make_room(choice, (size_t)puzzle->colours)
                    ? draw_designs(&self) && hold_rounds(&self)
                    : fail_memory(error);
    patterns_free(self.patterns);
    abstractions_free(abstractions);
    return made;
}

void choice_release(Choice *choice) {
    free(choice->designs);
    free(choice->labels);
    *choice = (Choice){0};
}
