/* The states of a space that meet its goal. There are several where stars leave a choice. */
#ifndef LOYD_TILE_LABELLED_GOAL_STATES_H
#define LOYD_TILE_LABELLED_GOAL_STATES_H

#include "tile/labelled/space.h"

/* Counts them, but stops once there are more than `most`. Unless it is NULL, `states` gets them.
 * 0 if out of memory. */
size_t space_goal_states(const Space *space, size_t most, uint16_t *states);

#endif
