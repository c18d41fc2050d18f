/* Random changes to a board, none of which needs a search. What they draw from the generator, and
 * in which order, is fixed: seeds that users have kept depend on it. */
#ifndef LOYD_TILE_PLAY_SHUFFLE_H
#define LOYD_TILE_PLAY_SHUFFLE_H

#include "os/monitor.h"
#include "os/random.h"
#include "tile/board/position.h"
#include "tile/board/rules.h"

/* Makes it any solvable position but the solved one, each as likely as the others. */
void shuffle_uniformly(Position *position, Random *random);

/* Makes it any position that can reach the goal, or the rules unless they are NULL, likewise. It
 * may already meet the rules. */
void shuffle_solvably(Position *position, const Board *goal, const Rules *rules, Random *random);

/* Makes it solved, but with the blank on that cell and the tiles dealt again on the cells that the
 * rules leave free. They may be NULL, and must allow the blank there. */
void shuffle_among_goals(Position *position, const Rules *rules, int blank, Random *random);

/* Makes that many moves, none of which undoes or extends the one before. */
void shuffle_by_moves(Position *position, Metric metric, int moves, Random *random);

/* Exchanges a few tiles and keeps it solvable. Of `tries` ways to do so, it takes the one that
 * leaves the tiles farthest from home. */
void shuffle_by_swaps(Position *position, int tries, Random *random);

/* From the solved position, makes up to `steps` steps that each take a tile farther from home, so
 * that the Manhattan distance proves them the shortest way back. Returns how many it made, or -1 if
 * out of memory. */
int shuffle_outward(Position *position, int steps, Random *random, Monitor *monitor);

#endif
