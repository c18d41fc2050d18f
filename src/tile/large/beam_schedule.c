#include "tile/large/beam_schedule.h"

#include <stdlib.h>

#include "os/clock.h"
#include "tile/board/symmetry.h"
#include "tile/large/beam.h"

enum {
    LEAST_WIDTH = 24,
    MOST_WIDTH = 1 << 26,
    HEADROOM = 3,     /* a beam may turn out this many times wider than first thought */
    EASY_LEVELS = 48, /* the last, in which the evaluator errs less and the beam tapers */
    LEAST_LEVELS = 8, /* to keep time for, since the number is a guess */
};

/* For a first guess at the width, which the clock then corrects. */
static const double SECONDS_A_CHILD = 80e-9;
static const double DECAY = 0.8;

typedef struct {
    double deadline;
    size_t levels; /* expected */
    size_t most_width;
    double seconds, nodes; /* of the latest levels */
} Schedule;

static size_t width_at(const Schedule *schedule, size_t level, double now) {
    double left = (double)schedule->levels - (double)level;
    double levels = left - (left < EASY_LEVELS ? left : EASY_LEVELS) / 2;
    double width = (schedule->deadline - now) / (levels > LEAST_LEVELS ? levels : LEAST_LEVELS) *
                   schedule->nodes / schedule->seconds;
    if (width > (double)schedule->most_width) return schedule->most_width;
    return width > LEAST_WIDTH ? (size_t)width : LEAST_WIDTH;
}

/* Without a good solution to go by: half as much again as the Manhattan distance, and a little for
 * each cell. */
static size_t expected_levels(const Position *start, const BeamLimits *limits) {
    size_t levels = 3 * (size_t)position_manhattan(start) / 2 + (size_t)shape_cells(start->shape);
    return levels < limits->most ? levels : limits->most;
}

static Schedule schedule_for(const Position *start, const BeamLimits *limits, size_t memory) {
    Shape shape = start->shape;
    double children = limits->metric == METRIC_STM ? 2.5 : (shape.width + shape.height) / 2.0;
    double now = clock_now();
    Schedule schedule = {now + limits->seconds, expected_levels(start, limits), MOST_WIDTH,
                         children * SECONDS_A_CHILD, limits->threads};
    size_t wanted = HEADROOM * width_at(&schedule, 0, now);
    size_t fitting = memory / beam_node_bytes(shape, limits->metric, schedule.levels);
    schedule.most_width = wanted < fitting ? wanted : fitting > LEAST_WIDTH ? fitting : LEAST_WIDTH;
    return schedule;
}

static SearchStatus run(Beam *beam, Evaluator *evaluator, Schedule *schedule, int threads) {
    SearchStatus status = SEARCH_STOPPED;
    double now = clock_now();
    for (size_t level = 0;; level++) {
        evaluator_drop_passed(evaluator);
        size_t width = width_at(schedule, level, now);
        if (!beam_advance(beam, width, threads, &status)) return status;
        double before = now;
        now = clock_now();
        if (2 * beam_size(beam) < width) continue; /* too few to time */
        schedule->seconds = DECAY * schedule->seconds + (now - before);
        schedule->nodes = DECAY * schedule->nodes + (double)width;
    }
}

static SearchStatus search_flipped(const Position *start, const BeamLimits *limits,
                                   Search *search) {
    int home = position_home(start);
    Evaluator *evaluator =
        evaluator_new(start->shape, home, &trained_weights[weight_set_of(start->shape, home)]);
    Schedule schedule =
        schedule_for(start, limits, search_memory(search) - evaluator_bytes(start->shape));
    Beam *beam = evaluator ? beam_new(evaluator, start, limits->metric, schedule.most_width,
                                      limits->most, search)
                           : NULL;
    SearchStatus status =
        beam ? run(beam, evaluator, &schedule, limits->threads) : SEARCH_NO_MEMORY;
    if (beam && !beam_trace(beam, &search->moves)) status = SEARCH_NO_MEMORY;
    beam_free(beam);
    evaluator_free(evaluator);
    return status;
}

bool beam_suits(Shape shape, size_t memory) {
    return shape_cells(shape) <= MAX_EVALUATED_CELLS && memory > 2 * evaluator_bytes(shape);
}

/* The evaluator wants the blank's home in the lower right quarter. */
SearchStatus beam_search(const Position *start, const BeamLimits *limits, Search *search) {
    Shape shape = start->shape;
    int home = position_home(start);
    Symmetry flips = (home % shape.width < shape.width / 2 ? FLIP_COLUMNS : 0) |
                     (home / shape.width < shape.height / 2 ? FLIP_ROWS : 0);
    Position *flipped = position_copy(start);
    if (!flipped) return SEARCH_NO_MEMORY;
    flipped->blank = symmetry_cell(flips, shape, start->blank);
    for (int cell = 0; cell < shape_cells(shape); cell++)
        flipped->homes[symmetry_cell(flips, shape, cell)] =
            (uint16_t)symmetry_cell(flips, shape, start->homes[cell]);

    size_t first = search->moves.count;
    SearchStatus status = search_flipped(flipped, limits, search);
    for (size_t i = first; i < search->moves.count; i++) {
        Direction step = search->moves.steps[i];
        if (flips & (step == LEFT || step == RIGHT ? FLIP_COLUMNS : FLIP_ROWS))
            search->moves.steps[i] = (uint8_t)opposite(step);
    }
    free(flipped);
    return status;
}
