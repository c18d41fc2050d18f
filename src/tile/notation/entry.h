/* One item of input: a board with what came with it, or the reason why it is not a board. */
#ifndef LOYD_TILE_NOTATION_ENTRY_H
#define LOYD_TILE_NOTATION_ENTRY_H

#include <string.h>

#include "os/error.h"
#include "tile/notation/labels.h"

/* The public header knows this as loyd_board. It owns all that it points to. */
typedef struct loyd_board {
    char *source; /* "file:line", or NULL */
    Board *board; /* NULL if `error` is set */
    Error *error;
    Labels *names; /* by tile; NULL if each is called by its number */

    /* NULL unless the input states them. `goal` has the shape of `board`. */
    Board *goal;
    char *goal_text; /* in place of `goal`, if that has stars or labels */
    char *moves, *notation, *metric, *costs;

    /* Only inside the reader. */
    struct loyd_board *next;
    size_t line;
    char *text;     /* a scramble that is yet to be played, or a goal's name */
    bool in_object; /* so no later line has a say in it */
} Entry;

/* These return NULL if out of memory. Values that are no board give an entry with an error. */
Entry *entry_of_values(Shape shape, const int *values);
Entry *entry_of_labels(const Labels *cells); /* with one blank, and no star */
Entry *entry_of_error(const Error *error);

/* Puts the error in the board's place. False if either is for lack of memory. */
bool entry_set_error(Entry *entry, const Error *error);

static inline bool entry_has_goal(const Entry *entry) {
    return entry->goal || entry->goal_text;
}

static inline bool entry_failed_with(const Entry *entry, const char *code) {
    return entry && entry->error && strcmp(entry->error->code, code) == 0;
}

void entry_free(Entry *entry);

#endif
