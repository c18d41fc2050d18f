/* Reads turns as cubers write them; docs/cube.md lists the forms. */
#ifndef LOYD_CUBE_NOTATION_PARSE_MOVES_H
#define LOYD_CUBE_NOTATION_PARSE_MOVES_H

#include "cube/model/turns.h"
#include "os/error.h"
#include "text/text.h"

enum { MAX_TURNS = 10000, MAX_BRACKET_DEPTH = 32 };

/* Fills the empty `turns` from `from` on, with brackets multiplied out. On failure it stays empty,
 * and the message names the place in `text`. */
bool parse_moves(Text text, const char *from, Moves *turns, Error *error);

#endif
