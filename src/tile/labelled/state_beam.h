/* A beam search on the states of a space, which never looks at the background. Each level keeps the
 * nodes whose cost so far and evaluation add up to least. */
#ifndef LOYD_TILE_LABELLED_STATE_BEAM_H
#define LOYD_TILE_LABELLED_STATE_BEAM_H

#include "graph/search.h"
#include "tile/labelled/space.h"

/* The most width that fits in `bytes`, for about that many levels; 0 if none does. */
size_t state_beam_widest(const Space *space, size_t levels, size_t bytes);

/* Gives the search, whose moves are empty, its cheapest solution that costs under `bound`. If it
 * finds none because it is stuck or stopped, it gives the way to its best node. `start` does not
 * meet the rules. False if out of memory. */
bool state_beam_search(const Space *space, const uint16_t *start, size_t width, size_t bound,
                       Search *search);

#endif
