/* Duplicate-move pruning (Taylor and Korf 1993): an automaton over the blank's steps that refuses
 * every sequence which a shorter one, or an equally long and alphabetically earlier one, replaces.
 *
 * Some shortest solution always survives, but not all of them do. */
#ifndef LOYD_TILE_IDA_AUTOMATON_H
#define LOYD_TILE_IDA_AUTOMATON_H

#include <stddef.h>

#include "os/monitor.h"
#include "tile/board/cells.h"

enum { MAX_AUTOMATON_DEPTH = 16, FSM_STATE_SHIFT = 10, FSM_BLANK_SHIFT = 4, FSM_MOVES = 15 };

/* All that a node needs to know to move on: a state, the blank's cell, and the directions that are
 * allowed, one bit each. */
typedef uint32_t FsmState;

typedef struct {
    FsmState start[MAX_SET_CELLS]; /* by the blank's cell, before any move */
    FsmState next[][DIRECTIONS];
} Automaton;

/* Knows the sequences of up to `depth` steps, which is at least 2. Released with free(); NULL if
 * out of memory, or if the monitor said to stop. */
Automaton *automaton_new(Shape shape, int depth, size_t *states, Monitor *monitor);

/* At least as many sequences as making it goes through. */
double automaton_estimate_walks(Shape shape, int depth);

static inline int fsm_blank(FsmState fsm) {
    return fsm >> FSM_BLANK_SHIFT & (MAX_SET_CELLS - 1);
}

/* `direction` must be one that `fsm` allows. */
static inline FsmState automaton_step(const Automaton *automaton, FsmState fsm,
                                      Direction direction) {
    return automaton->next[fsm >> FSM_STATE_SHIFT][direction];
}

#endif
