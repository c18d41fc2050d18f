/* How rows stand on the page: which go together, and which only head others. */
#ifndef LOYD_NOTATION_LAYOUT_H
#define LOYD_NOTATION_LAYOUT_H

#include "notation/reading.h"

/* Two of the tallest boards: no run is longer, unless it has a line for each tile. */
enum { HORIZON = 2 * MAX_SIDE };

int count_above(const Row *row, int limit);
bool has_empty_end(const Row *row);

/* Whether the row is, or nearly is, all the tiles of a board. */
bool looks_flat(const Row *row);

Reading reading_at(View view, int row);

/* How many rows stand together and are about as wide as the first. */
int run_length(View view);

/* Whether the first row gives the size of the rows below, whatever their tiles. */
bool sizes_rows_below(View view);

/* The board that the first row introduces, if it is a heading. */
Reading after_heading(View view);

/* Whether the first row is a heading, though no good board follows it. */
bool heads_bad_board(View view);

#endif
