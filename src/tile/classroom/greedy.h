/* The greedy walk: step to the cheapest child that isn't the parent, the one that the strategy
 * prefers on a tie, and never go back. It may circle for ever, which ends it with SEARCH_CIRCLE,
 * and what it finds need not be shortest. */
#ifndef LOYD_TILE_CLASSROOM_GREEDY_H
#define LOYD_TILE_CLASSROOM_GREEDY_H

#include "tile/classroom/board_strategy.h"
#include "tile/heuristic/estimator.h"
#include "tile/ida/observer.h"

typedef struct {
    int cost; /* of the step to a child */
    int estimate;
} Preview;

/* A board that is changed in place, so that a step need not take longer on a larger one. */
typedef struct {
    Shape shape;
    int blank, estimate;
    const void *state; /* the bytes that decide the rest of the walk */
    size_t bytes;

    /* Of sliding the tile at `cell`, which lies in that direction. A step follows its preview. */
    Preview (*preview)(void *context, Direction direction, int cell);
    void (*step)(void *context, Direction direction, int cell);
    bool (*has_arrived)(void *context); /* asked only where the estimate is 0 */
    void *context;
} Walker;

/* It proves no bound. */
SearchStatus greedy_walk(const BoardStrategy *strategy, Walker walker, Search *search);

/* To an ordinary goal. The bound is the best that can be had at the start. */
SearchStatus greedy_search(const BoardStrategy *strategy, const Estimator *estimator,
                           const Position *start, Search *search);

#endif
