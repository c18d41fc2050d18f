/* Where one board's rows end and the next one's begin, when there are headings and bad boards.
 * Grids are counted off from the top, so a board is never found by passing over rows until the rest
 * fits. */
#ifndef LOYD_TILE_NOTATION_EXTENT_H
#define LOYD_TILE_NOTATION_EXTENT_H

#include "tile/notation/reading.h"

/* A row above a board that is no part of it: words, a size, a count, or column numbers. */
typedef enum { NO_HEADING, HEADING_TITLE, HEADING_NUMBER, HEADING_SIZE, HEADING_COLUMNS } Heading;

/* What the first row is, given its `own` reading. `numbered` is whether such numbers are to be
 * expected: at the top, or if the board before had them. */
Heading find_heading(Rows rows, Reading own, bool numbered);

/* How many rows were meant as the first board. If `reading` is not theirs, it becomes none. */
int find_extent(Rows rows, Reading *reading);

#endif
