/* Draws a position from all those at one distance from the goal, each as likely as any other, by
 * rejection sampling from whichever of two sets is the smaller:
 *
 * - Near the goal, the walks of that many moves. One is accepted if, undone, it is the first in
 *   order of its board's shortest solutions. Each board at the distance has exactly one such walk.
 * - Farther out, all solvable boards. One is accepted if it has the distance.
 *
 * Tries are independent, and giving up depends only on those that failed, so it biases nothing.
 * Every choice rests on the generator and on proven replies, so threads, tables and timing decide
 * only whether it finishes. */
#ifndef LOYD_TILE_PLAY_UNIFORM_DISTANCE_H
#define LOYD_TILE_PLAY_UNIFORM_DISTANCE_H

#include "os/random.h"
#include "tile/board/position.h"
#include "tile/play/query.h"

/* Changes `position`, which is one for the runner's instance. REPLY_NO if such boards are too rare
 * or too hard to prove, and REPLY_UNKNOWN if the runner stopped. */
Reply uniform_distance_draw(QueryRunner *runner, int distance, Random random, Position *position);

#endif
