/* The eight ways to turn or flip a board. None of them changes a distance. */
#ifndef LOYD_TILE_BOARD_SYMMETRY_H
#define LOYD_TILE_BOARD_SYMMETRY_H

#include "tile/board/board.h"

/* A set of these, applied in this order; 0 changes nothing. */
typedef int Symmetry;
enum { FLIP_COLUMNS = 1, FLIP_ROWS = 2, TRANSPOSE = 4, SYMMETRIES = 8, NO_SYMMETRY = -1 };

Shape symmetry_shape(Symmetry symmetry, Shape shape);

/* Where a cell of `shape` goes. */
int symmetry_cell(Symmetry symmetry, Shape shape, int cell);

Symmetry symmetry_inverse(Symmetry symmetry);

/* The reflection in a diagonal through `cell`, or NO_SYMMETRY if there is none. */
Symmetry symmetry_diagonal(Shape shape, int cell);

/* The first symmetry that lays the board on its long side with `home` as late as can be. */
Symmetry symmetry_upright(Shape shape, int home);

#endif
