/* The effective branching factor of a search, as Russell and Norvig define it. */
#ifndef LOYD_GRAPH_BRANCHING_FACTOR_H
#define LOYD_GRAPH_BRANCHING_FACTOR_H

#include <stddef.h>

/* The b for which b + b^2 + ... + b^steps is `nodes`. There must be a step. */
double effective_branching_factor(double nodes, size_t steps);

#endif
