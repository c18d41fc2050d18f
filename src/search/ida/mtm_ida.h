/* IDA* over multi-tile states, guided by multi-tile tables: the fewest slides on boards of up to 16
 * cells.
 *
 * An iteration tries a first slide along each way, and its length then tells the way of the last.
 * Nodes are expanded in batches, so that their look-ups wait on memory together. Only a multi-tile
 * table whose distance has used up the bound can cut a child off, so those are read first, and the
 * others only for the children that survive. */
#ifndef LOYD_SEARCH_IDA_MTM_IDA_H
#define LOYD_SEARCH_IDA_MTM_IDA_H

#include "heuristic/mtm_lookup.h"
#include "search/search.h"

/* A multi-tile look-up with its multi-tile table, and what a transition between any two lines of
 * the board does there. */
typedef struct {
    MtmLookup mtm_lookup;
    const Ranking *ranking;
    const uint8_t *bits[MAX_MTM_STATE_LINES];
    Transition transitions[MAX_MTM_STATE_LINES][MAX_MTM_STATE_LINES];
    const MtmTable *mtm_table;
} PreparedLookup;

/* Once its prepared look-ups are set it never changes. */
typedef struct {
    Shape shape;
    int prepared_count;
    PreparedLookup lookups[SLIDE_AXES][MAX_MTM_LOOKUPS]; /* by the way of the last slide */
} MtmIda;

/* The multi-tile table is the multi-tile look-up's, is filled, and must outlive the prepared
 * look-up. */
void prepared_init(PreparedLookup *prepared, Shape shape, const MtmLookup *mtm_lookup,
                   const MtmTable *mtm_table);

/* Adds the steps of a solution with the fewest slides to the search's moves. The search's bounds
 * count slides. */
SearchStatus mtm_ida_search(const MtmIda *mtm_ida, const Position *start, Search *search);

#endif
