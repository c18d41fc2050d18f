/* Boards as text. */
#ifndef LOYD_TILE_NOTATION_PRINT_H
#define LOYD_TILE_NOTATION_PRINT_H

#include "tile/notation/labels.h"

/* "1 2 3/4 5 6/7 0 8". Each of these is to be freed, and NULL if out of memory. */
char *print_board(const Board *board);
char *print_labels(const Labels *cells);

/* Takes such text, or NULL, and puts the tiles' names in place of their numbers. With `names` NULL
 * it gives the text back. */
char *print_with_names(char *numbers, const Labels *names);

#endif
