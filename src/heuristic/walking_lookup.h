/* Reads a board's rows, or its columns, in a table of the walking distance. A move crosses lines of
 * only one of the two, so their distances add up. */
#ifndef LOYD_HEURISTIC_WALKING_LOOKUP_H
#define LOYD_HEURISTIC_WALKING_LOOKUP_H

#include "board/position.h"
#include "heuristic/heuristic.h"
#include "pdb/walking_table.h"

enum { BY_ROWS, BY_COLUMNS, WALKERS };

/* Lines are counted from the end farther from the blank's home, so flipped goals share a table. */
typedef struct {
    Axis axis;
    const Walking *walking;         /* for the caller to fill in */
    uint8_t line[MAX_CENSUS_CELLS]; /* of each cell */
} Walker;

/* Whether the shape is within the limits, as all that follows requires. */
bool walker_suits(Shape shape);

/* Sets up the heuristic's walkers, and returns how many it has: none, or WALKERS. */
int walkers_init(Walker walkers[WALKERS], const Heuristic *heuristic);

/* Lists the different axes of those; returns how many. */
int heuristic_axes(const Heuristic *heuristic, Axis axes[WALKERS]);

/* The footing once the tile at `cell` has slid; with the blank's own cell, that of the position. */
Footing walker_survey(const Walker *walker, const Position *position, int cell);

/* The same, from the position's footing. */
static inline Footing walker_step(const Walker *walker, const Position *position, int cell,
                                  Footing footing) {
    const Walking *walking = walker->walking;
    int from = walker->line[cell];
    int to = walker->line[position->blank];
    if (from == to) return footing;
    if (!walking->links) return walker_survey(walker, position, cell);
    int home = walker->line[position->homes[cell]];
    return walking->links[walking_move(walking, (size_t)footing >> FOOTING_BITS, home, from, to)];
}

#endif
