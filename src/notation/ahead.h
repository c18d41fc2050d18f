/* Looks along a line to tell what the last token means. */
#ifndef LOYD_NOTATION_AHEAD_H
#define LOYD_NOTATION_AHEAD_H

#include "notation/token.h"

Token next_but_separators(Scanner *scanner);

typedef enum { BRACKET_LIST, BRACKET_CELL, BRACKET_ASIDE } Bracket;

/* What the bracket just scanned encloses: [1, 2], or [ 7] as a drawn cell, or (a remark). */
Bracket look_inside(Scanner *ahead, char open, Token *cell);

#endif
