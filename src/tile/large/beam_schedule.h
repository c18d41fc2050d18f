/* A beam search that the learned evaluator guides, as wide as the time and the memory allow. It
 * proves nothing, but its solutions get shorter the longer it may take. */
#ifndef LOYD_TILE_LARGE_BEAM_SCHEDULE_H
#define LOYD_TILE_LARGE_BEAM_SCHEDULE_H

#include "graph/search.h"
#include "tile/board/metric.h"
#include "tile/board/position.h"

typedef struct {
    Metric metric;
    size_t most; /* moves that a solution may have */
    double seconds;
    int threads;
} BeamLimits;

/* Whether a beam on that shape fits in so many bytes. */
bool beam_suits(Shape shape, size_t memory);

/* Appends to the search's moves: a solution if it ends as SEARCH_FOUND, and otherwise the path to
 * the best board that it reached. `start` is not solved. */
SearchStatus beam_search(const Position *start, const BeamLimits *limits, Search *search);

#endif
