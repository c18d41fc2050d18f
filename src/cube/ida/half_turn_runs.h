/* A search for the likeliest solutions of a given length, which may make its iteration needless.
 *
 * A cube has a few shortest solutions, and as a rule one has three half turns in a row. Those are
 * in H, so where they adjoin the moves that are left to the table, they need not be tried: the
 * search is three moves shallower. Trying each such place takes a fourteenth of the iteration's
 * time, and settles seven cubes in ten. Longer runs are rarer but far cheaper, and so come first.
 */
#ifndef LOYD_CUBE_IDA_HALF_TURN_RUNS_H
#define LOYD_CUBE_IDA_HALF_TURN_RUNS_H

#include "cube/ida/ida.h"

enum { SHORTEST_RUN = 3 };

/* Looks for a solution of `bound` moves with a run of at least `shortest`. It adds to the search's
 * nodes, asks whether to proceed only on the calling thread, and ends as cube_iteration does; but
 * that it finds none proves nothing. */
SearchStatus half_turn_runs_search(const PruneTable *prune_table, const Cube *cube, int bound,
                                   int shortest, int threads, Search *search);

#endif
