/* Gives each board the goal that the input states for it, and queues the finished entries.
 *
 * A goal above the boards holds until the next. One below a board is that board's, so a board is
 * held back while a goal may follow it. */
#ifndef LOYD_TILE_NOTATION_GOALS_H
#define LOYD_TILE_NOTATION_GOALS_H

#include "text/label.h"
#include "tile/board/goal.h"
#include "tile/notation/entry.h"

/* Starts as zeros, but for the first two. */
typedef struct {
    bool overridden; /* by an option, so no goal can be ambiguous */
    bool wants_goal; /* a board under the label "goal" is the one to hand over */
    Entry *first, *last;
    bool made, failed, muted;

    enum { NO_GOALS, GOALS_ABOVE, GOALS_BELOW } order;
    Entry *held, *goal;
    Entry *end; /* the goal of `held`, unless a goal follows: then its moves end there */
    bool held_is_start, goal_used;
    size_t boards; /* since the last goal */
} Goals;

/* Takes the entry, which is NULL if memory ran out. */
void goals_add(Goals *goals, Entry *entry, Role role);

/* Likewise, for an entry that may be a board or a goal. Below a lone board, both are refused. */
void goals_add_unsure(Goals *goals, Entry *entry);

/* No text is waiting, so the last board need not wait for a goal, unless one is to be expected. */
void goals_pause(Goals *goals);
void goals_end(Goals *goals);
void goals_free(Goals *goals);

/* `goal` is a board, a goal's name or an error. False if out of memory. */
bool entry_set_goal(Entry *entry, const Entry *goal);

#endif
