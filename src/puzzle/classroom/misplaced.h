/* An estimate that can be worked out by hand. For each set of pieces, those that are not as in the
 * goal are divided by the most that one move changes, and rounded up; it is the largest of those.
 */
#ifndef LOYD_PUZZLE_CLASSROOM_MISPLACED_H
#define LOYD_PUZZLE_CLASSROOM_MISPLACED_H

#include "puzzle/model/puzzle.h"

/* The orbits of one of the definition's sets. */
typedef struct {
    const Orbit *first, *end;
    int most_changed;
} OrbitsOfSet;

typedef struct {
    const Colour *goal;
    int set_count;
    OrbitsOfSet sets[];
} Misplaced;

/* Borrows the puzzle, which was made of the other two. To be given to `free`; NULL if out of
 * memory. */
Misplaced *misplaced_new(const Puzzle *puzzle, const Definition *definition,
                         const MoveSet *move_set);

/* Of the position after the move `from`. */
int misplaced_estimate(const Misplaced *self, const Colour *position, const Sticker *from);

#endif
