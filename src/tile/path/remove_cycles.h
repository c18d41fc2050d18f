/* Cuts out of a sequence of moves every stretch that returns to an earlier board. */
#ifndef LOYD_TILE_PATH_REMOVE_CYCLES_H
#define LOYD_TILE_PATH_REMOVE_CYCLES_H

#include "tile/board/moves.h"

/* The moves must be legal from `start`. What is left ends on the same board and meets none twice,
 * and is no longer in either metric. Takes linear time. Moves too many to remember in `memory`
 * bytes are taken a span at a time, and a cycle across two spans then stays. False, with no change,
 * if out of memory. */
bool remove_cycles(Moves *moves, const Board *start, size_t memory);

#endif
