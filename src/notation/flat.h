/* A board on one row, and the numbers that may stand around it. */
#ifndef LOYD_NOTATION_FLAT_H
#define LOYD_NOTATION_FLAT_H

#include "notation/reading.h"

/* Of the first row alone. */
Reading flat_reading(View view);

/* Whether the row is a board both without its first number and without its last. */
bool is_twofold(const Row *row, const Hints *hints);

#endif
