/* Writes a term as text that heuristic_parse reads back. */
#ifndef LOYD_TILE_HEURISTIC_FORMAT_H
#define LOYD_TILE_HEURISTIC_FORMAT_H

#include "tile/heuristic/heuristic.h"

/* A tile takes at most two digits and the mark that follows it. */
typedef struct {
    char text[32 + 3 * MAX_SET_CELLS];
} TermText;

/* Such as "disjoint(1-4,7/5,6)", in the tile numbers of `goal`. */
TermText term_format(const Term *term, const Board *goal);

/* The numbers of the tiles that have these homes in `goal`, one bit each. */
Cells group_tiles(Cells homes, const Board *goal);

#endif
