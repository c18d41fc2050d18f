/* All that follows from a puzzle and the options. A solver keeps it while those stay the same. */
#ifndef LOYD_API_PUZZLE_SETUP_H
#define LOYD_API_PUZZLE_SETUP_H

#include "api/options.h"
#include "loyd/puzzle.h"
#include "puzzle/group/group.h"
#include "puzzle/notation/goal_reader.h"
#include "puzzle/solve/puzzle_wire.h"
#include "text/result.h"

/* {0} is for no puzzle. */
typedef struct {
    loyd_puzzle *shared; /* so that no other puzzle can get its address */
    const Definition *definition;
    MoveSet *move_set;
    const char *metric;
    PuzzleGoal given_goal; /* {0} without the option */
    const Colour *goal;
    bool solved_is_goal; /* as it is under a mask, so a scramble undone is a solution */
    Puzzle *puzzle;
    PuzzleHash hash;
    Group *group;
    bool warned; /* that a search may not end */
} PuzzleSetup;

/* Sets it up for `puzzle`, unless it is already. Returns NULL, or else the finished error. */
Result *puzzle_setup_open(PuzzleSetup *setup, const loyd_puzzle *puzzle, const Options *options);
void puzzle_setup_close(PuzzleSetup *setup);

/* The rest of that, for one that has its `shared`, `definition` and `given_goal`. It must be closed
 * if this fails. */
bool puzzle_setup_complete(PuzzleSetup *setup, const char *generators, TurnMetric metric,
                           const ResourceOptions *resources, Error *error);

/* Copies a position that has the definition's colours, giving it the goal's. NULL if out of memory.
 */
Colour *puzzle_setup_recolour(const PuzzleSetup *setup, const Colour *position);

/* Sets `*solved` to whether such a position is the goal. False if out of memory. */
bool puzzle_setup_is_goal(const PuzzleSetup *setup, const Colour *position, bool *solved);

/* Starts a result with the "puzzle". */
Result *puzzle_setup_result(const PuzzleSetup *setup, const char *word);

#endif
