/* Shortens a sequence of moves by cutting out its loops and solving windows of it again.
 *
 * Each pass takes overlapping windows along the whole sequence, and the next takes harder ones. A
 * window is cropped to the part of the board that it touches, so its answer is a shortening but no
 * proof. */
#ifndef LOYD_TILE_PLAY_SHORTEN_H
#define LOYD_TILE_PLAY_SHORTEN_H

#include "tile/play/query.h"

/* Goes on until the queries are stopped, or the moves are proven the shortest to their end; returns
 * whether they are. They must be legal from the board of the queries' instance. Their end is a
 * board that meets `end`, whose costs are the instance's; or with that NULL, the one where they
 * ended. Loops go even if no time is left. */
bool shorten(QueryRunner *runner, const Rules *end, Moves *moves);

#endif
