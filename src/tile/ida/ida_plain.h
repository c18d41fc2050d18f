/* Plain IDA* (Korf 1985): one node at a time, with any heuristic, on a board of any size.
 *
 * With unit steps the bound rises by the search's step. Otherwise it rises to the least cost that
 * was cut off. */
#ifndef LOYD_TILE_IDA_IDA_PLAIN_H
#define LOYD_TILE_IDA_IDA_PLAIN_H

#include "tile/heuristic/estimator.h"
#include "tile/ida/automaton.h"
#include "tile/ida/observer.h"

/* Without an automaton, the only move pruned is the one straight back. */
SearchStatus ida_plain_search(const Estimator *estimator, const Automaton *automaton,
                              const Position *start, Search *search);

#endif
