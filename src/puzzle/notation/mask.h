/* The colours of a goal's pattern, which may make pieces identical or ignore their orientations. */
#ifndef LOYD_PUZZLE_NOTATION_MASK_H
#define LOYD_PUZZLE_NOTATION_MASK_H

#include "puzzle/notation/pattern.h"

/* Fills in the two arrays of a PuzzleGoal, which have an entry for each sticker. It changes the
 * pattern.
 */
bool mask_read(Pattern *pattern, Colour *colours, Colour *recolour, Source *source);

#endif
