/* What a puzzle's moves can reach, found from their group and without a search for a solution.
 *
 * An answer is certain, or says that it is unknown. The work is bounded by a count of steps, so
 * only the limit on memory can make two machines differ. */
#ifndef LOYD_PUZZLE_GROUP_GROUP_H
#define LOYD_PUZZLE_GROUP_GROUP_H

#include "graph/moves.h"
#include "os/monitor.h"
#include "os/random.h"
#include "puzzle/model/puzzle.h"

/* Builds what a question needs when it is first asked, so it is for one thread at a time. */
typedef struct Group Group;

/* Borrows the puzzle, and will hold at most about `max_bytes`. NULL if out of memory. */
Group *group_new(const Puzzle *puzzle, size_t max_bytes);

/* Accepts NULL. */
void group_free(Group *group);

/* The calls below fail only for want of memory (FAULT_SYSTEM) or because the monitor said to stop
 * (FAULT_STOPPED), and may then be made again. A `reason` is a string literal: one clause, with no
 * capital or full stop. */

typedef struct {
    const char *decimal; /* the group's own; NULL if unknown */
    const char *reason;  /* why it is unknown, or NULL */
} PositionCount;

/* How many positions can be solved. */
bool group_count(Group *group, Monitor *monitor, PositionCount *count, Error *error);

typedef enum { SOLVABLE_UNKNOWN, SOLVABLE_YES, SOLVABLE_NO } Solvable;

typedef struct {
    Solvable solvable;
    const char *reason; /* NULL if it is solvable */
} Solvability;

/* `position` is as puzzle_position gives it. */
bool group_decide(Group *group, const Colour *position, Monitor *monitor, Solvability *answer,
                  Error *error);

/* Fills the empty `scramble` with legal moves from the goal. If `uniform` is set, every solvable
 * position is equally likely; if not, they are a long random walk. */
bool group_scramble(Group *group, Random *random, Monitor *monitor, Moves *scramble, bool *uniform,
                    Error *error);

#endif
