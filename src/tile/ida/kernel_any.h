/* The kernel for any heuristic made only of pattern databases: groups of any size, on any board
 * that can have them, additive or not. A node keeps each group's placement up to date. */
#ifndef LOYD_TILE_IDA_KERNEL_ANY_H
#define LOYD_TILE_IDA_KERNEL_ANY_H

#include "tile/heuristic/estimator.h"
#include "tile/ida/automaton.h"
#include "tile/ida/kernel.h"

/* Whether every term reads tables with unit steps, and they are few enough to keep nodes small. */
bool kernel_any_suits(const Heuristic *heuristic);

/* The estimator and the automaton must outlive the kernel. NULL if out of memory. */
Kernel *kernel_any_new(const Estimator *estimator, const Automaton *automaton);

#endif
