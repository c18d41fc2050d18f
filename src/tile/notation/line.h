/* What a line of text is: cells, with perhaps a label before them and a note after; a scramble; or
 * a title. */
#ifndef LOYD_TILE_NOTATION_LINE_H
#define LOYD_TILE_NOTATION_LINE_H

#include "tile/notation/grid.h"

/* Gives the grid what the line holds. */
void read_line(Grid *grid, Text line);

#endif
