/* A bound on slides that needs no table, for boards of any size. It has two arguments.
 *
 * A slide along a column takes at most one tile over each border between rows, and all of them in
 * one direction. So the busiest border downward and the busiest upward add up to a count of such
 * slides; and likewise for slides along rows.
 *
 * A slide along a column changes one cell of each row. So a row with more wrong cells than there
 * are such slides needs a slide of its own; and likewise a column. */
#ifndef LOYD_TILE_HEURISTIC_MTM_BOUND_H
#define LOYD_TILE_HEURISTIC_MTM_BOUND_H

#include "tile/board/axis.h"
#include "tile/board/position.h"

/* Of the rows, or of the columns. Border i lies after line i. */
typedef struct {
    int lines;
    int blank;                                 /* its line */
    int16_t forward[MAX_SIDE], back[MAX_SIDE]; /* tiles that have yet to cross each border */
    int16_t wrong[MAX_SIDE];                   /* cells of each line that differ from the goal */
    uint8_t line_of[MAX_CELLS];
} LineCounts;

/* Released with free(). */
typedef struct {
    LineCounts counts[SLIDE_AXES];
    int width, blank;
    uint16_t homes[]; /* as in a Position */
} MtmBound;

/* NULL if out of memory. */
MtmBound *mtm_bound_new(const Position *position);

/* Takes the blank that many cells along its row or column: forward, or back if negative. */
void mtm_bound_slide(MtmBound *bound, SlideAxis axis, int cells);

/* False only if no solution has at most that many slides, along `first` and across it in turn. With
 * no slides, it tells whether the board is solved. */
bool mtm_bound_allows(const MtmBound *bound, SlideAxis first, int slides);

/* The fewest slides that are allowed. */
int mtm_bound_value(const MtmBound *bound);

#endif
