/* The blocks of .tws files: a heading, rows of numbers under the names of sets, and End. */
#ifndef LOYD_PUZZLE_NOTATION_BLOCK_H
#define LOYD_PUZZLE_NOTATION_BLOCK_H

#include "puzzle/notation/pattern.h"

typedef enum { BLOCK_GOAL, BLOCK_SCRAMBLE, BLOCK_ALGORITHM, BLOCK_MOVE } BlockKind;

typedef struct {
    const char *keyword;
    BlockKind kind;
    int base; /* the number of the first piece */
} BlockForm;

/* NULL if no block starts with that word. */
const BlockForm *block_form(Text keyword);

/* Whether the word has a meaning at the start of a line, which keeps it from being a name. */
bool is_keyword(Text word);

/* Reads the lines after the heading, and leaves the place at that. */
bool block_read(Source *source, const BlockForm *form, Pattern *pattern);

/* Fails for a block with that heading. */
bool fail_unclosed_block(const BlockForm *form, Error *error);

#endif
