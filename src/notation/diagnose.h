/* Says why something is not a board. These return false, having filled in `error`, if it is not. */
#ifndef LOYD_NOTATION_DIAGNOSE_H
#define LOYD_NOTATION_DIAGNOSE_H

#include "notation/reading.h"
#include "os/error.h"

bool check_shape(Shape shape, Error *error);

/* `count` is at most MAX_CELLS. The blank is 0, or else `count`. */
bool check_values(const int *values, int count, Error *error);

/* For rows that were meant as one board but have no reading; always false. */
bool diagnose(View view, Error *error);

#endif
