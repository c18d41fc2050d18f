/* The kernel for boards of 17 to 26 cells, with up to four groups of up to six tiles.
 *
 * A node keeps each group's cells as its own table sees them, and the rank of its order. So groups
 * that are images of one another read one table, whichever way each is turned. */
#ifndef LOYD_TILE_IDA_KERNEL_25_H
#define LOYD_TILE_IDA_KERNEL_25_H

#include "tile/heuristic/estimator.h"
#include "tile/ida/kernel.h"

/* Whether the heuristic has unit steps, and is one or two such partitions of all the tiles. */
bool kernel_25_suits(const Heuristic *heuristic);

/* The estimator and the automaton must outlive the kernel. NULL if out of memory. */
Kernel *kernel_25_new(const Estimator *estimator, const Automaton *automaton, bool portable);

#endif
