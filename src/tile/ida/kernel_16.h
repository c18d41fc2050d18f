/* The kernel for boards of up to 16 cells, which fit in a word at four bits a cell.
 *
 * A node holds the board as each look-up sees it, with tiles renumbered so that a group's are
 * consecutive. A few word operations then pick out any group's cells and order, so nothing but the
 * board has to be kept up to date. */
#ifndef LOYD_TILE_IDA_KERNEL_16_H
#define LOYD_TILE_IDA_KERNEL_16_H

#include "tile/heuristic/estimator.h"
#include "tile/ida/automaton.h"
#include "tile/ida/kernel.h"

/* Whether the heuristic has unit steps, and is one or two partitions of all the tiles, each into at
 * most four groups of at most eight. */
bool kernel_16_suits(const Heuristic *heuristic);

/* The estimator and the automaton must outlive the kernel. NULL if out of memory. */
Kernel *kernel_16_new(const Estimator *estimator, const Automaton *automaton, bool portable);

#endif
