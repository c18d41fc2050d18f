/* IDA* over slides, with no table, for boards of any size.
 *
 * Two slides in a row along one line are no better than one, so a shortest solution goes along rows
 * and columns in turn. Its length may be odd or even. */
#ifndef LOYD_TILE_IDA_MTM_IDA_PLAIN_H
#define LOYD_TILE_IDA_MTM_IDA_PLAIN_H

#include "tile/board/position.h"
#include "tile/ida/observer.h"

/* Adds the steps of a solution with the fewest slides to the search's moves. The search's bounds
 * count slides. */
SearchStatus mtm_ida_plain_search(const Position *start, Search *search);

#endif
