/* The successors of a state, as a problem lists them. There may be any number. */
#ifndef LOYD_GRAPH_SUCCESSORS_H
#define LOYD_GRAPH_SUCCESSORS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "graph/node_table.h"
#include "graph/status.h"

/* An estimate comes with its state, since it is often cheaply had from the parent's. */
typedef struct {
    Cost cost; /* of the step there */
    Cost estimate;
    uint64_t hash; /* these two are for the search to use */
    NodeStatus status;
} Successor;

/* The states are an array from malloc, so each is aligned for its type. */
typedef struct {
    size_t state_size;
    unsigned char *states;
    Successor *successors;
    size_t count, capacity, most;
    NodeTable *table;
    bool spoiled;        /* a successor was lost */
    SearchStatus status; /* and then, why */
} SuccessorList;

/* An empty one. It will grow to about `bytes`, and then by what the node table can spare. */
SuccessorList successor_list_within(size_t state_size, size_t bytes, NodeTable *table);
void successor_list_release(SuccessorList *list);

/* False, with `spoiled` set, if it can't. */
bool successor_list_grow(SuccessorList *list);

/* Takes that many of the node table's bytes, or else sets `spoiled`. */
void successor_list_charge(SuccessorList *list, size_t bytes);

/* Reverses the order of those from `first` on. */
void successor_list_reverse(SuccessorList *list, size_t first);

static inline unsigned char *successor_list_state(const SuccessorList *list, size_t index) {
    return list->states + index * list->state_size;
}

/* Says that a state is likely to be generated soon, so that looking for it need not wait for
 * memory. */
void successor_list_expect(const SuccessorList *list, const void *state);

/* The place for the new successor's state, or NULL if there is none. Earlier ones may move. */
static inline unsigned char *successor_list_add(SuccessorList *list, Cost cost, Cost estimate) {
    if (list->count == list->capacity && !successor_list_grow(list)) return NULL;
    list->successors[list->count] = (Successor){.cost = cost, .estimate = estimate};
    return successor_list_state(list, list->count++);
}

#endif
