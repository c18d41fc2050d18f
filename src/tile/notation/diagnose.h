/* Says why rows are not a board. These return false, having filled in `error`, if they are not. */
#ifndef LOYD_TILE_NOTATION_DIAGNOSE_H
#define LOYD_TILE_NOTATION_DIAGNOSE_H

#include "tile/notation/reading.h"

/* Whether a board of that shape agrees with the option and with the size stated for it. */
bool check_size(Rows rows, Shape shape, Error *error);

/* Fails also if the board may as well be what is left of another. */
bool check_reading(Rows rows, Reading reading, Error *error);

/* For rows that were meant as one board but have no reading. */
bool diagnose(Rows rows, Error *error);

/* The length that most of the first rows have. */
int usual_width(Rows rows);

/* Whether the row is 0 1 2 and so on, or 1 2 3. */
bool counts_up(const Row *row);

#endif
