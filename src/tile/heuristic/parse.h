/* Reads a heuristic: a name such as "7-8", or an expression such as "max(fringe,manhattan)". */
#ifndef LOYD_TILE_HEURISTIC_PARSE_H
#define LOYD_TILE_HEURISTIC_PARSE_H

#include "os/error.h"
#include "tile/heuristic/heuristic.h"

/* Tile numbers in `text` are those of `goal`. */
bool heuristic_parse(const char *text, const Board *goal, Heuristic *heuristic, Error *error);

/* The name of a kind of term, as the text has it. */
const char *term_name(TermKind kind);

#endif
