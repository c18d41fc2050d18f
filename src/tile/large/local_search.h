/* Local search: short solutions of large boards, by a chain of beam searches in a window round the
 * blank. The first stage brings all tiles nearer home together; the last solves what is left, a row
 * at a time. It proves nothing. */
#ifndef LOYD_TILE_LARGE_LOCAL_SEARCH_H
#define LOYD_TILE_LARGE_LOCAL_SEARCH_H

#include "graph/search.h"
#include "tile/board/metric.h"
#include "tile/board/position.h"

/* Ends as SEARCH_FOUND, with a whole solution in search->moves, or as SEARCH_NO_MEMORY. If it is
 * told to stop, it finishes row by row. A wider beam finds shorter solutions; from a width of about
 * 16 up its time is a constant plus a multiple of the width, which is cut to what search->memory
 * allows. */
SearchStatus local_search_run(const Position *start, Metric metric, size_t width, uint64_t seed,
                              Search *search);

#endif
