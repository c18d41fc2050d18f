/* Reads a board's rows, or its columns, in a table of the walking distance. A move crosses lines of
 * only one of the two, so their distances add up. */
#ifndef LOYD_TILE_HEURISTIC_WALKING_LOOKUP_H
#define LOYD_TILE_HEURISTIC_WALKING_LOOKUP_H

#include "tile/board/position.h"
#include "tile/heuristic/heuristic.h"
#include "tile/pdb/walking_table.h"

enum { BY_ROWS, BY_COLUMNS, WALKING_LOOKUPS };

/* Lines are counted from the end farther from the blank's home, so flipped goals share a table. */
typedef struct {
    WalkingAxis axis;
    const Walking *walking;          /* for the caller to fill in */
    uint8_t line[MAX_WALKING_CELLS]; /* of each cell */
} WalkingLookup;

/* Whether the shape is within the limits, as all that follows requires. */
bool walking_lookup_suits(Shape shape);

/* Sets up the heuristic's look-ups, and returns how many it has: none, or WALKING_LOOKUPS. */
int walking_lookups_init(WalkingLookup lookups[WALKING_LOOKUPS], const Heuristic *heuristic);

/* Lists the different axes of those; returns how many. */
int heuristic_axes(const Heuristic *heuristic, WalkingAxis axes[WALKING_LOOKUPS]);

/* The node once the tile at `cell` has slid; with the blank's own cell, that of the position. */
WalkingNode walking_lookup_compute(const WalkingLookup *lookup, const Position *position, int cell);

/* The same, from the position's node. */
static inline WalkingNode walking_lookup_step(const WalkingLookup *lookup, const Position *position,
                                              int cell, WalkingNode node) {
    const Walking *walking = lookup->walking;
    int from = lookup->line[cell];
    int to = lookup->line[position->blank];
    if (from == to) return node;
    if (!walking->links) return walking_lookup_compute(lookup, position, cell);
    int home = lookup->line[position->homes[cell]];
    return walking->links[walking_move(walking, (size_t)node >> WALKING_NODE_BITS, home, from, to)];
}

#endif
