#include "tile/play/exact_distance.h"

#include <stdlib.h>

#include "tile/play/shuffle.h"

/* Up to this size any board can be gauged; above it, only shallow ones. */
enum { MEASURED_CELLS = 16 };

/* A change that loses ground is kept once in this many times for each move that it loses, which
 * leads off peaks that are too low. */
enum { SETBACK_ODDS = 5 };

/* A swap is the best of 1, 2, 4, 8 or 16. The greedy ones get far out soon, and the others keep
 * every search from ending on the same few boards. */
enum { GREEDS = 5, MIXING_SWAPS = 256 };

/* Whether a random board is a better start than the goal: those need some 3 steps or 2 slides for
 * each cell. */
static bool is_deep(const ExactDistance *walk, Shape shape) {
    int cells = shape_cells(shape);
    return cells <= MEASURED_CELLS &&
           2 * (walk->wanted / walk->dearest) >
               cells * (walk->runner->instance->metric == METRIC_MTM ? 4 : 5);
}

bool exact_distance_starts_outward(const Instance *instance) {
    return shape_cells(instance->goal->shape) > MEASURED_CELLS && instance->metric == METRIC_STM &&
           !instance->rules;
}

static bool measure(QueryRunner *runner, const Position *position, int *distance) {
    Query query = query_of_position(runner->instance, position, ANY_LENGTH);
    bool known = query_runner_ask(runner, &query, 1);
    *distance = query.lower_bound;
    query_release(&query);
    return known;
}

static bool start(ExactDistance *walk, Position *position, int *distance) {
    QueryRunner *runner = walk->runner;
    const Instance *instance = runner->instance;
    shuffle_among_goals(position, instance->rules, instance->goal->blank, walk->random);
    if (is_deep(walk, position->shape)) {
        shuffle_uniformly(position, walk->random);
        return measure(runner, position, distance);
    }
    if (!exact_distance_starts_outward(instance)) return true;
    runner->monitor->deadline = runner->deadline;
    *distance = shuffle_outward(position, walk->wanted, walk->random, runner->monitor);
    return *distance >= 0 || query_runner_no_memory(runner);
}

/* A move changes the distance by its cost at most, so moves that cost what is lacking never
 * overshoot. But far out nearly all moves lead back, and there swaps do better. */
static void vary(const ExactDistance *walk, Position *position, int lacking) {
    Random *random = walk->random;
    if (lacking > 0 && is_deep(walk, position->shape) && random_below(random, 3)) {
        shuffle_by_swaps(position, 1 << random_below(random, GREEDS), random);
    } else {
        shuffle_by_moves(position, walk->runner->instance->metric,
                         (abs(lacking) - 1) / walk->dearest + 1, random);
    }
}

static int miss(const ExactDistance *walk, int distance) {
    return abs(walk->wanted - distance);
}

static bool is_kept(const ExactDistance *walk, int before, int after) {
    for (int lost = miss(walk, after) - miss(walk, before); lost > 0; lost -= walk->dearest) {
        if (random_below(walk->random, SETBACK_ODDS)) return false;
    }
    return true;
}

static bool close_in(ExactDistance *walk, Position *position, Position *trial) {
    int distance = 0;
    if (!start(walk, position, &distance)) return false;
    walk->nearest = distance;
    while (distance != walk->wanted) {
        position_assign(trial, position);
        vary(walk, trial, walk->wanted - distance);
        int found = 0;
        if (!measure(walk->runner, trial, &found)) return false;
        if (!is_kept(walk, distance, found)) continue;
        position_assign(position, trial);
        distance = found;
        if (miss(walk, found) < miss(walk, walk->nearest)) walk->nearest = found;
    }
    return true;
}

/* Greedy swaps leave a board that the Manhattan distance finds easy. A plain swap is as likely as
 * the one that undoes it, so keeping those that keep the distance evens that out (a Metropolis
 * chain). Only ordinary boards in steps are solved fast enough for it. */
static bool mix(ExactDistance *walk, Position *position, Position *trial) {
    if (!is_deep(walk, position->shape) || !instance_one_parity(walk->runner->instance))
        return true;
    for (int i = 0; i < MIXING_SWAPS; i++) {
        position_assign(trial, position);
        shuffle_by_swaps(trial, 1, walk->random);
        int found = 0;
        if (!measure(walk->runner, trial, &found)) return false;
        if (found == walk->wanted) position_assign(position, trial);
    }
    return true;
}

bool exact_distance_run(ExactDistance *walk, Position *position) {
    Position *trial = position_copy(position);
    bool found = trial ? close_in(walk, position, trial) && mix(walk, position, trial)
                       : query_runner_no_memory(walk->runner);
    free(trial);
    return found;
}
