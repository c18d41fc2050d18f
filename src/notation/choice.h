/* Decides what the next rows are: a board, a heading, or one bad board and how far it goes. */
#ifndef LOYD_NOTATION_CHOICE_H
#define LOYD_NOTATION_CHOICE_H

#include "notation/reading.h"

typedef enum { CHOICE_BOARD, CHOICE_BAD, CHOICE_HEADING, CHOICE_PROSE } ChoiceKind;

typedef struct {
    ChoiceKind kind;
    int rows;        /* at least 1 */
    Reading reading; /* of a board */
} Choice;

/* `view` has at least one row. */
Choice choose(View view);

#endif
