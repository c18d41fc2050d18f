/* Kociemba's two-phase search: a solution at once, and shorter ones for as long as it may go on. */
#ifndef LOYD_CUBE_TWO_PHASE_TWO_PHASE_H
#define LOYD_CUBE_TWO_PHASE_TWO_PHASE_H

#include "cube/two_phase/two_phase_tables.h"
#include "graph/search.h"

/* Leaves in the search's best moves, which may hold a solution already, the shortest one known; and
 * may raise its lower bound. It asks whether to proceed only on the calling thread, about once a
 * millisecond, and goes on regardless until there is a solution. Ends as SEARCH_FOUND if the moves
 * meet the bound, else as SEARCH_STOPPED or SEARCH_NO_MEMORY. The cube must be solvable. On one
 * thread, the solutions come in the same order on every platform. */
SearchStatus two_phase_search(const TwoPhase *tables, const Cube *cube, int threads,
                              Search *search);

/* Finds the first solution, which owes nothing to the clock, and leaves it in the search's best
 * moves unless they hold a shorter one. False if out of memory. */
bool two_phase_first(const TwoPhase *tables, const Cube *cube, Search *search);

#endif
