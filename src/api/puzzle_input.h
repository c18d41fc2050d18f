/* What a loyd_position holds. */
#ifndef LOYD_API_PUZZLE_INPUT_H
#define LOYD_API_PUZZLE_INPUT_H

#include "loyd/puzzle.h"
#include "os/error.h"

struct loyd_position {
    char *text;
    char *source;        /* may be NULL */
    Error *error;        /* that a reader found in its place; or NULL */
    loyd_position *next; /* in its reader's queue */
};

#endif
