/* Finds a position at an exact distance from the goal, by trying random changes and keeping those
 * that bring its distance nearer to the one wanted.
 *
 * Every choice rests on the generator and on exact distances, never on a solution or the clock. So
 * threads, tables and timing decide only whether it finishes, not what it finds. */
#ifndef LOYD_TILE_PLAY_EXACT_DISTANCE_H
#define LOYD_TILE_PLAY_EXACT_DISTANCE_H

#include "os/monitor.h"
#include "os/random.h"
#include "tile/board/metric.h"
#include "tile/board/position.h"

/* Gives the length of a shortest solution, proven; or fails. */
typedef bool DistanceFunction(void *context, const Position *position, int *distance, Error *error);

typedef struct {
    Metric metric;
    int wanted;
    int dearest;    /* the most that a move costs */
    bool has_rules; /* so the Manhattan distance proves nothing */
    Random *random;
    Monitor *monitor;
    DistanceFunction *distance_of;
    void *context;
    int nearest; /* of the distances met so far */
} ExactDistance;

/* Changes `position` from the solved one into one at the wanted distance. It goes on until it has
 * done so, the monitor says to stop, or `distance_of` fails. */
bool exact_distance_run(ExactDistance *walk, Position *position, Error *error);

#endif
