/* Kociemba's two-phase search: a solution at once, and shorter ones for as long as it may go on. */
#ifndef LOYD_CUBE_TWO_PHASE_TWO_PHASE_H
#define LOYD_CUBE_TWO_PHASE_TWO_PHASE_H

#include "cube/model/cube.h"
#include "graph/search.h"

/* Its tables. They never change, so threads share them. */
typedef struct TwoPhase TwoPhase;

/* Smaller tables give the same solutions in the same order, but more slowly. */
typedef enum { TWO_PHASE_LARGE, TWO_PHASE_MEDIUM, TWO_PHASE_SMALL, TWO_PHASE_SIZES } TwoPhaseSize;

/* At most what they take, to build and to search with on one thread. */
size_t two_phase_bytes(TwoPhaseSize size);

/* Builds them, in a fraction of a second. NULL if out of memory. */
TwoPhase *two_phase_new(TwoPhaseSize size, int threads);
void two_phase_free(TwoPhase *tables);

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
