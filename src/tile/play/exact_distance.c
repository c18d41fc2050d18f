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
enum { GREEDS = 5 };

/* Whether a random board is a better start than the goal: those need some 3 steps or 2 slides for
 * each cell. */
static bool is_deep(const ExactDistance *walk, Shape shape) {
    int cells = shape_cells(shape);
    return cells <= MEASURED_CELLS &&
           2 * (walk->wanted / walk->dearest) > cells * (walk->metric == METRIC_MTM ? 4 : 5);
}

static bool start(ExactDistance *walk, Position *position, int *distance, Error *error) {
    *distance = 0;
    if (is_deep(walk, position->shape)) {
        shuffle_uniformly(position, walk->random);
        return walk->distance_of(walk->context, position, distance, error);
    }
    if (shape_cells(position->shape) > MEASURED_CELLS && walk->metric == METRIC_STM &&
        !walk->has_rules)
        *distance = shuffle_outward(position, walk->wanted, walk->random, walk->monitor);
    return *distance >= 0 || fail_memory(error);
}

/* A move changes the distance by its cost at most, so moves that cost what is lacking never
 * overshoot. But far out nearly all moves lead back, and there swaps do better. */
static void vary(const ExactDistance *walk, Position *position, int lacking) {
    Random *random = walk->random;
    if (lacking > 0 && is_deep(walk, position->shape) && random_below(random, 3)) {
        shuffle_by_swaps(position, 1 << random_below(random, GREEDS), random);
    } else {
        shuffle_by_moves(position, walk->metric, (abs(lacking) - 1) / walk->dearest + 1, random);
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

static bool close_in(ExactDistance *walk, Position *position, Position *trial, Error *error) {
    int distance = 0;
    if (!start(walk, position, &distance, error)) return false;
    walk->nearest = distance;
    while (distance != walk->wanted) {
        if (monitor_poll(walk->monitor)) return fail_stopped(error);
        position_assign(trial, position);
        vary(walk, trial, walk->wanted - distance);
        int found = 0;
        if (!walk->distance_of(walk->context, trial, &found, error)) return false;
        if (!is_kept(walk, distance, found)) continue;
        position_assign(position, trial);
        distance = found;
        if (miss(walk, found) < miss(walk, walk->nearest)) walk->nearest = found;
    }
    return true;
}

bool exact_distance_run(ExactDistance *walk, Position *position, Error *error) {
    Position *trial = position_copy(position);
    bool found = trial ? close_in(walk, position, trial, error) : fail_memory(error);
    free(trial);
    return found;
}
