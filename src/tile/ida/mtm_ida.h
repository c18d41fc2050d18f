/* IDA* in the multi-tile metric, with pattern databases: the fewest slides on boards of up to 16
 * cells.
 *
 * An iteration tries a first slide along each axis, and its bound then tells the axis of the last.
 * Nodes are expanded in batches, so that their look-ups wait on memory together. Only a table whose
 * distance has used up the bound can cut a child off, so those are read first, and the others only
 * for the children that survive. */
#ifndef LOYD_TILE_IDA_MTM_IDA_H
#define LOYD_TILE_IDA_MTM_IDA_H

#include "graph/search.h"
#include "tile/heuristic/mtm_lookup.h"

/* A look-up with its table, and what a transition between any two lines of the board does there. */
typedef struct {
    MtmLookup lookup;
    const Ranking *ranking;
    const uint8_t *bits[MAX_MTM_LINES];
    Transition transitions[MAX_MTM_LINES][MAX_MTM_LINES];
    const MtmTable *pdb;
} MtmIdaLookup;

/* Once its look-ups are set it never changes. */
typedef struct {
    Shape shape;
    int lookup_count;
    MtmIdaLookup lookups[SLIDE_AXES][MAX_MTM_LOOKUPS]; /* by the axis of the last slide */
} MtmIda;

/* Whether the heuristic is made of colourings with unit steps. */
bool mtm_ida_suits(const Heuristic *heuristic);

/* `pdb` is the look-up's table. It is filled, and must outlive `self`. */
void mtm_ida_lookup_init(MtmIdaLookup *self, Shape shape, const MtmLookup *lookup,
                         const MtmTable *pdb);

/* Adds the steps of a solution with the fewest slides to the search's moves. The search's bounds
 * count slides. */
SearchStatus mtm_ida_search(const MtmIda *ida, const Position *start, Search *search);

#endif
