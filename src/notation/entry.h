/* One item of input: a board with what came with it, or the reason why it is not a board. */
#ifndef LOYD_NOTATION_ENTRY_H
#define LOYD_NOTATION_ENTRY_H

#include "board/board.h"
#include "os/error.h"

/* The public header knows this as loyd_board. It owns all that it points to. */
typedef struct loyd_board {
    char *source; /* "file:line", or NULL */
    Board *board; /* NULL if `error` is set */
    Error *error;

    /* From our own JSON, read back; else NULL. `goal` has the shape of `board`. */
    Board *goal;
    char *moves;
    char *notation;

    /* Until its object ends: the board of a flat list in some shape, which the fields may change.
     */
    struct loyd_board *list;
} Entry;

void entry_free(Entry *entry);

#endif
