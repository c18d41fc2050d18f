/* The colours of a goal's pattern, which may make pieces identical or ignore their orientations. */
#ifndef LOYD_PUZZLE_NOTATION_MASK_H
#define LOYD_PUZZLE_NOTATION_MASK_H

#include "puzzle/notation/goal_reader.h"
#include "puzzle/notation/pattern.h"

/* Fills in both arrays of the goal, which have an entry for each sticker. It changes the pattern.
 */
bool mask_read(Pattern *pattern, PuzzleGoal *goal, Source *source);

#endif
