/* Row by row under rules. It takes the side with the most wanted cells first, and gives each cell
 * the nearest tile that will do, so a row that wants nothing costs next to nothing. */
#ifndef LOYD_TILE_LABELLED_WANTED_ROWS_H
#define LOYD_TILE_LABELLED_WANTED_ROWS_H

#include "tile/labelled/assignment.h"

/* Makes a solution of moves from the start, which may be none. False if out of memory. */
bool wanted_rows_finish(LabelledBoard start, Moves *moves);

#endif
