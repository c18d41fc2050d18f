/* How the user wants a puzzle's positions searched. */
#ifndef LOYD_PUZZLE_CLASSROOM_PUZZLE_STRATEGY_H
#define LOYD_PUZZLE_CLASSROOM_PUZZLE_STRATEGY_H

#include "graph/method.h"

typedef enum { BY_TABLES, BY_MISPLACED, BY_NONE, PUZZLE_HEURISTICS } PuzzleHeuristic;

/* {0} is the defaults. */
typedef struct {
    Strategy general;
    PuzzleHeuristic heuristic;
} PuzzleStrategy;

/* `heuristic` is a name, or NULL for the method's own. `features` are what the call asks of the
 * method beside those. Fails, with the reason, unless they go together. */
bool puzzle_strategy_init(PuzzleStrategy *self, const Strategy *general, const char *heuristic,
                          unsigned features, Error *error);

/* Whether it is for the search in puzzle/ida/, rather than a general one. */
static inline bool puzzle_strategy_is_tuned(const PuzzleStrategy *self) {
    return strategy_method(&self->general)->supports & WITH_TASKS && self->heuristic == BY_TABLES;
}

#endif
