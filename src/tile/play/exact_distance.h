/* Finds a position at an exact distance from the goal where a uniform one is out of reach, by
 * trying random changes and keeping those that bring its distance nearer to the one wanted.
 *
 * Every choice rests on the generator and on exact distances, never on a solution or the clock. So
 * threads, tables and timing decide only whether it finishes, not what it finds. */
#ifndef LOYD_TILE_PLAY_EXACT_DISTANCE_H
#define LOYD_TILE_PLAY_EXACT_DISTANCE_H

#include "os/random.h"
#include "tile/play/query.h"

typedef struct {
    QueryRunner *runner;
    int wanted;
    int dearest; /* the most that a move costs */
    Random *random;
    int nearest; /* of the distances met so far */
} ExactDistance;

/* Whether it starts with shuffle_outward, as it does where few boards can be proven. */
bool exact_distance_starts_outward(const Instance *instance);

/* Makes `position` one at the wanted distance. It goes on until it has done so, or the runner
 * stops. */
bool exact_distance_run(ExactDistance *walk, Position *position);

#endif
