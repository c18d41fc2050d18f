/* How far from its goal a board can be. */
#ifndef LOYD_TILE_PLAY_DIAMETER_H
#define LOYD_TILE_PLAY_DIAMETER_H

#include "tile/board/metric.h"

/* No board needs more moves than this, for a goal with the blank at `home`. It is exact for most
 * shapes of 12 to 16 cells with `home` in a corner, and generous elsewhere. */
int diameter_bound(Shape shape, int home, Metric metric);

#endif
