/* Boards as text. */
#ifndef LOYD_TILE_NOTATION_PRINT_H
#define LOYD_TILE_NOTATION_PRINT_H

#include "tile/board/board.h"

/* "1 2 3/4 5 6/7 0 8", to be freed; NULL if out of memory. */
char *print_board(const Board *board);

#endif
