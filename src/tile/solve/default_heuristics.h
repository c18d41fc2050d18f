/* The heuristics that solving goes through when the user names none, from cheap to strong. */
#ifndef LOYD_TILE_SOLVE_DEFAULT_HEURISTICS_H
#define LOYD_TILE_SOLVE_DEFAULT_HEURISTICS_H

#include "tile/heuristic/heuristic.h"

enum { MAX_TABLE_LEVELS = 4 };

/* Returns how many. The first needs no table. */
int default_heuristics(Shape shape, int home, Heuristic levels[MAX_TABLE_LEVELS]);

/* The same, to count slides. */
int default_mtm_heuristics(Shape shape, int home, Heuristic levels[MAX_TABLE_LEVELS]);

#endif
