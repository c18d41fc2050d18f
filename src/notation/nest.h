/* The reader's third stage, inside brackets: JSON, Python, numpy, C and their kin. An innermost
 * list is a row. Nothing is kept but the open brackets, so a list may be of any length. */
#ifndef LOYD_NOTATION_NEST_H
#define LOYD_NOTATION_NEST_H

#include "notation/phrase.h"
#include "notation/record.h"

enum { MAX_DEPTH = 32 };

typedef struct {
    char bracket;
    size_t line, cell_line;
    int first_cell; /* in the nest's run */
    size_t made;    /* the outbox's count when it opened */
    bool has_rows, is_object;
    int owner; /* the depth of the innermost object around it, or 0 */
    Record record;
} Frame;

/* Starts as zeros, but for `phrases`. */
typedef struct {
    Phrases *phrases;
    Run run;
    Separator before;
    TokenKind last;
    int depth;
    Frame frames[MAX_DEPTH];
} Nest;

/* Reads from an opening bracket, or on inside one, until all are closed or the line ends. False,
 * with all abandoned and an error handed out, if they nest too deep. */
bool read_nest(Nest *nest, Scanner *scanner, size_t line);

/* Gives up open brackets if the line that `scanner` is at cannot go on inside them. */
void nest_begin_line(Nest *nest, Scanner scanner);

/* Gives up any open brackets, with an error if they held anything. */
void nest_abandon(Nest *nest);

void nest_free(Nest *nest);

#endif
