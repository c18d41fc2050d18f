/* Which tables a space gets, for a given size of table.
 *
 * Where most tiles have homes, they are parted into groups whose tables count only their own steps,
 * and add up. Where most have none, most steps are of tiles that such tables can't count. Then each
 * table counts every step that its own tiles need, and the largest is taken. Those are of
 * overlapping runs of neighbouring homes. */
#ifndef LOYD_TILE_LABELLED_SELECTION_H
#define LOYD_TILE_LABELLED_SELECTION_H

#include "tile/labelled/projection.h"

enum { MAX_SUMMED = 8 /* in one sum */, MAX_RUNS = 9, MAX_SELECTED = 2 * MAX_SUMMED + MAX_RUNS };

/* {0} is none. */
typedef struct {
    /* The tables of one sum come first. Those of another may follow, up to `summed`: each of the
     * two then has every kind with homes. */
    int first_sum, summed, count;
    Projection projections[MAX_SELECTED];
} Selection;

/* Of tables with up to `entries` each, and no more runs than needed unless all fit in `bytes`.
 * False if out of memory; it must be released either way. */
bool selection_init(Selection *selection, const Space *space, double entries, double bytes);
void selection_release(Selection *selection);

#endif
