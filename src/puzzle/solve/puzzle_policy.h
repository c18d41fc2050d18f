/* The levels of tables for one puzzle. Level 0 is a perimeter of a few moves, which is never saved.
 * Each level after it may take four times the bytes of the one before, and the last may take most
 * of the budget. */
#ifndef LOYD_PUZZLE_SOLVE_PUZZLE_POLICY_H
#define LOYD_PUZZLE_SOLVE_PUZZLE_POLICY_H

#include "puzzle/ida/ida.h"
#include "puzzle/solve/puzzle_wire.h"
#include "table/resources.h"

enum { LEVEL_GROWTH = 4 };

typedef struct {
    TablePolicy base;
    Puzzle *puzzle;
    PuzzleHash hash;
    Sequences *sequences;
    Breakpoints *breakpoints; /* may be NULL */
    bool vector;
    double level_bytes[MAX_POLICY_LEVELS];
    PuzzleTables least;         /* level 0's */
    const PuzzleTables *tables; /* those in use; NULL if none are loaded */
} PuzzlePolicy;

/* Counts that others are to reproduce need one level, whatever the memory, cache and work done. */
typedef enum { LEVELS_THAT_PAY, FIXED_LEVEL } Levels;

/* The resources' own, for a copy of the puzzle. NULL if out of memory. */
PuzzlePolicy *puzzle_policy_for(Resources *resources, const Puzzle *puzzle, PuzzleHash hash,
                                Levels levels);

/* Of its table that takes at most that many bytes. */
void puzzle_table_name(char name[TABLE_NAME_SIZE], const PuzzlePolicy *policy, double bytes);

static inline Pruning puzzle_policy_pruning(const PuzzlePolicy *policy) {
    return (Pruning){policy->sequences, policy->breakpoints, policy->tables, policy->vector};
}

#endif
