/* What a list in brackets is: one board, flat or in rows, or a list of boards. */
#ifndef LOYD_TILE_NOTATION_LIST_H
#define LOYD_TILE_NOTATION_LIST_H

#include "text/json.h"

typedef enum { LIST_BOARD, LIST_OF_BOARDS, LIST_RAGGED } ListForm;

/* For LIST_BOARD it adds the cells to `line`, as in 1,2/3,0. */
ListForm list_form(Json list, Buffer *line);

#endif
