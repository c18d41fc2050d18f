#include "search/graph/successors.h"

#include <stdlib.h>

enum { FIRST_ROOM = 16, MOST_ROOM = 1 << 30 };

SuccessorList successor_list_within(size_t state_size, size_t bytes, NodeTable *lender) {
    size_t most = bytes / (state_size + sizeof(Successor));
    if (most < FIRST_ROOM) most = FIRST_ROOM;
    return (SuccessorList){
        .state_size = state_size, .most = most < MOST_ROOM ? most : MOST_ROOM, .lender = lender};
}

void successor_list_release(SuccessorList *children) {
    free(children->states);
    free(children->successors);
}

static bool spoil(SuccessorList *children, SearchStatus status) {
    children->spoiled = true;
    children->status = status;
    return false;
}

static void borrow(SuccessorList *children) {
    size_t more = children->most / 8;
    if (children->most + more <= MOST_ROOM &&
        store_cede(children->lender, more * (children->state_size + sizeof(Successor)), 0))
        children->most += more;
}

bool successor_list_grow(SuccessorList *children) {
    if (children->capacity == children->most) borrow(children);
    size_t capacity = children->capacity ? 2 * children->capacity : FIRST_ROOM;
    if (capacity > children->most) capacity = children->most;
    if (capacity <= children->capacity) return spoil(children, SEARCH_FULL);
    unsigned char *states = realloc(children->states, capacity * children->state_size);
    if (!states) return spoil(children, SEARCH_NO_MEMORY);
    children->states = states;
    Successor *successors = realloc(children->successors, capacity * sizeof *successors);
    if (!successors) return spoil(children, SEARCH_NO_MEMORY);
    children->successors = successors;
    children->capacity = capacity;
    return true;
}
