/* What a label, a key or a column's name says of the thing that it names. */
#ifndef LOYD_TEXT_LABEL_H
#define LOYD_TEXT_LABEL_H

#include "text/text.h"

typedef enum {
    ROLE_NONE,
    ROLE_STATE,    /* board, cube, puzzle */
    ROLE_START,    /* start, initial: a goal may well follow */
    ROLE_SCRAMBLE, /* a state, which may be written as moves */
    ROLE_GOAL,     /* goal, target, final */
    ROLE_END,      /* end, solved: a goal, if it names a state */
    ROLE_MOVES,    /* solution, moves */
    ROLE_PLACES    /* positions: perhaps the cell of each tile, and not the tile in each cell */
} Role;

/* Of a name made only of such words, as "initialState" or "Goal board 2". */
Role name_role(Text name);

/* Of a label that ends with a colon, which may have two other words. */
Role label_role(Text label);

/* Whether words that are no label might yet introduce a goal, as "It should end in this goal" and
 * "Expected output" do. */
bool mentions_goal(Text words);

static inline bool role_is_state(Role role) {
    return role >= ROLE_STATE && role <= ROLE_SCRAMBLE;
}

static inline bool role_is_goal(Role role) {
    return role == ROLE_GOAL || role == ROLE_END;
}

#endif
