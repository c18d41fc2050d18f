/* Patterns and moves as KPuzzle JSON has them: an object with one of lists for each set. */
#ifndef LOYD_PUZZLE_NOTATION_JSON_PATTERN_H
#define LOYD_PUZZLE_NOTATION_JSON_PATTERN_H

#include "puzzle/notation/pattern.h"

/* A position must have every set; a move may leave some out. Each leaves the place at the object.
 */
bool json_position_read(Source *source, Json object, Pattern *pattern);
bool json_move_read(Source *source, Json object, Pattern *pattern);

/* Makes what a string or a key says the only text in the buffer. */
bool json_string_read(Json string, Buffer *text, Error *error);

#endif
