/* The moves from a state. */
#ifndef LOYD_TILE_LABELLED_SUCCESSORS_H
#define LOYD_TILE_LABELLED_SUCCESSORS_H

#include <string.h>

#include "tile/labelled/space.h"

/* One after another: starts as {0}. A slide is made of the one before it and a step more. */
typedef struct {
    Direction direction;
    int steps;
    int cost;
} Successor;

/* Makes `next` the state after the next move from `state`; false if there is none. `last` is the
 * direction of the move before, or DIRECTIONS: no shortest solution goes back, or slides on. */
static inline bool successor_next(Successor *self, const Space *space, const uint16_t *state,
                                  Direction last, uint16_t *next) {
    bool slides = space->metric == METRIC_MTM;
    int tiles = space->tiles;
    for (; self->direction < DIRECTIONS; self->direction++, self->steps = 0) {
        if (self->steps ? !slides
                        : self->direction == opposite(last) || (slides && self->direction == last))
            continue;
        int blank = self->steps ? next[tiles] : state[tiles];
        int cell = shape_neighbour(space->shape, blank, self->direction);
        if (cell == NO_CELL) continue;
        if (!self->steps++) memcpy(next, state, ((size_t)tiles + 1) * sizeof *next);
        self->cost = state_slide(space, next, cell);
        return true;
    }
    return false;
}

#endif
