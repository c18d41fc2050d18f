/* What paths cost. */
#ifndef LOYD_GRAPH_COST_H
#define LOYD_GRAPH_COST_H

#include <math.h>

/* Whole numbers are exact, so only a problem with real costs sees any rounding. */
typedef double Cost;

/* The estimate of a state that leads to no goal. */
#define UNREACHABLE ((Cost)INFINITY)

static inline Cost cost_min(Cost a, Cost b) {
    return a < b ? a : b;
}

static inline Cost cost_max(Cost a, Cost b) {
    return a > b ? a : b;
}

#endif
