/* The successors of a state, as a problem lists them. There may be any number. */
#ifndef LOYD_SEARCH_GRAPH_SUCCESSORS_H
#define LOYD_SEARCH_GRAPH_SUCCESSORS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "search/graph/node_table.h"
#include "search/status.h"

/* An estimate comes with its state, since it is often cheaply had from the parent's. */
typedef struct {
    int cost; /* of the step there */
    int estimate;
    uint64_t hash; /* these two are for the search to use */
    Fate fate;
} Successor;

/* The states are an array from malloc, so each is aligned for its type. */
typedef struct {
    size_t state_size;
    unsigned char *states;
    Successor *successors;
    size_t count, room, most;
    NodeStore *lender;
    bool spoiled;  /* a successor was lost */
    Ending ending; /* and then, why */
} Brood;

/* An empty one. It will grow to about `bytes`, and then by what the store can spare. */
Brood brood_within(size_t state_size, size_t bytes, NodeStore *lender);
void brood_release(Brood *brood);

/* False, and the brood is spoiled, if it can't. */
bool brood_grow(Brood *brood);

static inline unsigned char *brood_state(const Brood *brood, size_t index) {
    return brood->states + index * brood->state_size;
}

/* The place for the new successor's state, or NULL if there is none. Earlier ones may move. */
static inline unsigned char *brood_add(Brood *brood, int cost, int estimate) {
    if (brood->count == brood->room && !brood_grow(brood)) return NULL;
    brood->successors[brood->count] = (Successor){.cost = cost, .estimate = estimate};
    return brood_state(brood, brood->count++);
}

#endif
