/* Walks the graph of a board's shortest solutions, depth first.
 *
 * On a board at distance d, a move of cost c stays on the graph if it leads to one with a solution
 * of length d - c. That is asked once for each board, however many ways lead there. */
#ifndef LOYD_TILE_PLAY_ENUMERATE_OPTIMAL_H
#define LOYD_TILE_PLAY_ENUMERATE_OPTIMAL_H

#include "tile/play/query.h"

/* Borrows the moves; returns false to end the walk. */
typedef bool Visitor(void *context, const Moves *moves);

/* Visits each shortest solution of the queries' instance, of which `solution` is one. Returns
 * whether it visited them all. */
bool enumerate_optimal(QueryRunner *runner, const Moves *solution, Visitor *visit, void *context);

#endif
