/* How a colouring of the tiles reads its multi-tile table.
 *
 * A solution's last slide runs along the home's row or its column, and each has a table of its own.
 * The board is turned so that this line is a row, and flipped into a standard position, so
 * colourings that are images of one another share a table. */
#ifndef LOYD_TILE_HEURISTIC_MTM_LOOKUP_H
#define LOYD_TILE_HEURISTIC_MTM_LOOKUP_H

#include "tile/board/position.h"
#include "tile/heuristic/heuristic.h"
#include "tile/pdb/mtm_table.h"

enum { MAX_MTM_LOOKUPS = 8 };

typedef struct {
    Symmetry symmetry;
    Colouring colouring;
    uint8_t colour[MAX_MTM_CELLS]; /* of each tile, by its home */
} MtmLookup;

/* For a TERM_COLOURS of the heuristic, and solutions that end along `last`. */
MtmLookup mtm_lookup_of(const Heuristic *heuristic, const Term *term, SlideAxis last);

/* The position's state along `axis`, as the table sees it. */
MtmState mtm_lookup_state(const MtmLookup *lookup, const Position *position, SlideAxis axis);

/* A line of a board of `shape`, likewise. */
int mtm_lookup_line(const MtmLookup *lookup, Shape shape, int line);

#endif
