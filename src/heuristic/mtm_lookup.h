/* How a colouring of the tiles reads its chart.
 *
 * A solution's last slide runs along the home's row or its column, and each has a chart of its own.
 * The board is turned so that this line is a row, and flipped into a standard position, so
 * colourings that are images of one another share a table. */
#ifndef LOYD_HEURISTIC_MTM_LOOKUP_H
#define LOYD_HEURISTIC_MTM_LOOKUP_H

#include "board/position.h"
#include "heuristic/heuristic.h"
#include "pdb/mtm_table.h"

enum { MAX_LENSES = 8 };

typedef struct {
    Symmetry symmetry;
    Colouring colouring;
    uint8_t colour[MAX_TRACK_CELLS]; /* of each tile, by its home */
} Lens;

/* For a TERM_COLOURS of the heuristic, and solutions that end along `last`. */
Lens lens_of(const Heuristic *heuristic, const Term *term, Way last);

/* The position's track along `way`, as the chart sees it. */
Track lens_track(const Lens *lens, const Position *position, Way way);

/* A line of a board of `shape`, likewise. */
int lens_line(const Lens *lens, Shape shape, int line);

#endif
