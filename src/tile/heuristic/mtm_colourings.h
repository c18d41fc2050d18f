/* Colourings of the tiles, to count slides on boards of up to 16 cells.
 *
 * Compact regions are the strongest: on 4x4, quadrants are two slides farther from the goal on
 * average than rows, and over four more than scattered tiles. Several colourings whose borders
 * differ then make up for one another. */
#ifndef LOYD_TILE_HEURISTIC_MTM_COLOURINGS_H
#define LOYD_TILE_HEURISTIC_MTM_COLOURINGS_H

#include "tile/heuristic/heuristic.h"

/* Up to four TERM_COLOURS, with as many colours as fit in tables of `states` entries. */
Heuristic colourings_heuristic(Shape shape, int home, double states);

#endif
