/* The estimate of a search under rules: the largest of some tables, and of a sum in which each kind
 * that no table has counts its steps from home. */
#ifndef LOYD_TILE_LABELLED_GUIDE_H
#define LOYD_TILE_LABELLED_GUIDE_H

#include "tile/labelled/cost_table.h"
#include "tile/labelled/selection.h"

/* With a selection of none, it needs no tables. */
typedef struct {
    const Space *space;
    const Selection *selection;
    const uint8_t *entries[MAX_SELECTED];
    int units[MAX_SELECTED];
    int least_cost;                /* of any step */
    int *unsummed, unsummed_count; /* the kinds with homes that are in no summed table */
} Guide;

/* Borrows its arguments, and fetches the tables. It must be released either way. */
bool guide_init(Guide *guide, const Space *space, const Selection *selection, TableSet *tables,
                Monitor *monitor, Error *error);
void guide_release(Guide *guide);

/* Finds and prefetches a state's entry in each table. */
static inline void guide_find(const Guide *guide, const uint16_t *state, const uint8_t **entries) {
    for (int i = 0; i < guide->selection->count; i++) {
        entries[i] = guide->entries[i] + projection_entry(&guide->selection->projections[i], state,
                                                          state[guide->space->tiles]);
        __builtin_prefetch(entries[i]);
    }
}

/* From those entries. */
int guide_estimate(const Guide *guide, const uint16_t *state, const uint8_t *const *entries);

#endif
