/* IDA* over tracks, guided by charts: the fewest slides on boards of up to 16 cells.
 *
 * An iteration tries a first slide along each way, and its length then tells the way of the last.
 * Nodes are expanded in batches, so that their look-ups wait on memory together. Only a chart whose
 * distance has used up the bound can cut a child off, so those are read first, and the others only
 * for the children that survive. */
#ifndef LOYD_SEARCH_IDA_MTM_IDA_H
#define LOYD_SEARCH_IDA_MTM_IDA_H

#include "heuristic/mtm_lookup.h"
#include "search/search.h"

/* A lens with its chart, and what a hop between any two lines of the board does there. */
typedef struct {
    Lens lens;
    const Ranking *ranking;
    const uint8_t *bits[MAX_TRACK_LINES];
    Hop hops[MAX_TRACK_LINES][MAX_TRACK_LINES];
    const Chart *chart;
} Pilot;

/* Once its pilots are set it never changes. */
typedef struct {
    Shape shape;
    int pilot_count;
    Pilot pilots[WAYS][MAX_LENSES]; /* by the way of the last slide */
} Hopper;

/* The chart is the lens's, is filled, and must outlive the pilot. */
void pilot_init(Pilot *pilot, Shape shape, const Lens *lens, const Chart *chart);

/* Adds the steps of a solution with the fewest slides to the search's moves. The search's bounds
 * count slides. */
Ending hopper_search(const Hopper *hopper, const Position *start, Search *search);

#endif
