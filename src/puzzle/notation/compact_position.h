/* The word after CPOS in twsearch's files. For each slot it has piece * orientations + orientation
 * in base 62: one digit, or two if the set has over 62 stickers. Pieces count from 0. */
#ifndef LOYD_PUZZLE_NOTATION_COMPACT_POSITION_H
#define LOYD_PUZZLE_NOTATION_COMPACT_POSITION_H

#include "puzzle/notation/pattern.h"

bool compact_position_read(Text word, Pattern *pattern, Error *error);

#endif
