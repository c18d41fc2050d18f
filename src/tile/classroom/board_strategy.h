/* How the user wants a board searched. */
#ifndef LOYD_TILE_CLASSROOM_BOARD_STRATEGY_H
#define LOYD_TILE_CLASSROOM_BOARD_STRATEGY_H

#include "graph/strategy.h"
#include "loyd.h"
#include "os/error.h"
#include "tile/board/moves.h"

/* A heuristic of the user's own; {0} is none. */
typedef struct {
    loyd_heuristic *estimate;
    void *context;
    bool admissible;
} BoardModel;

typedef struct {
    Strategy general;
    MoveOrder order;
    BoardModel model;

    const Board *goal; /* gives the tiles their numbers, for a model */
    Error *error;      /* says why a search ended as SEARCH_BAD_INPUT */
} BoardStrategy;

static inline BoardStrategy board_strategy_of(MethodId method) {
    return (BoardStrategy){{.method = method}, .order = USUAL_ORDER};
}

/* For a search that takes each child as it comes. */
static inline MoveOrder board_strategy_preference(const BoardStrategy *strategy) {
    return strategy->general.ties == TIES_LAST ? order_reversed(strategy->order) : strategy->order;
}

#endif
