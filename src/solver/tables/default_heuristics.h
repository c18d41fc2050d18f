/* The heuristics that solving goes through when the user names none, from cheap to strong. */
#ifndef LOYD_SOLVER_TABLES_DEFAULT_HEURISTICS_H
#define LOYD_SOLVER_TABLES_DEFAULT_HEURISTICS_H

#include "heuristic/heuristic.h"

enum { MAX_RUNGS = 4 };

/* Returns how many. The first needs no table. */
int rungs_for(Shape shape, int home, Heuristic rungs[MAX_RUNGS]);

/* The same, to count slides. */
int rungs_for_slides(Shape shape, int home, Heuristic rungs[MAX_RUNGS]);

#endif
