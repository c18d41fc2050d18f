/* Plain IDA* (Korf 1985): one node at a time, with any heuristic, on a board of any size. */
#ifndef LOYD_SEARCH_IDA_IDA_PLAIN_H
#define LOYD_SEARCH_IDA_IDA_PLAIN_H

#include "heuristic/estimator.h"
#include "search/ida/automaton.h"
#include "search/search.h"

/* Without an automaton, the only move pruned is the one straight back. */
SearchStatus ida_plain_search(const Estimator *estimator, const Automaton *automaton,
                              const Position *start, Search *search);

#endif
