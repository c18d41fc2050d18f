/* Plain IDA* (Korf 1985): one node at a time, with any heuristic, on a board of any size. */
#ifndef LOYD_TILE_IDA_IDA_PLAIN_H
#define LOYD_TILE_IDA_IDA_PLAIN_H

#include "tile/heuristic/estimator.h"
#include "tile/ida/automaton.h"
#include "tile/ida/observer.h"

typedef struct {
    const Automaton *automaton; /* without one, the only move pruned is the one straight back */
    MoveOrder order;            /* the usual one, with an automaton */
    uint64_t most_nodes;

    /* The first bound is the start's estimate, and each next one the least cost that was cut off.
     * Otherwise they skip what parity or the search's own bound rules out. */
    bool as_published;
} PlainIda;

static inline PlainIda plain_ida_with(const Automaton *automaton) {
    return (PlainIda){automaton, USUAL_ORDER, UINT64_MAX, false};
}

SearchStatus ida_plain_search(const Estimator *estimator, PlainIda how, const Position *start,
                              Search *search);

#endif
