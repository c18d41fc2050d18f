#include "graph/successors.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 16, MAX_CAPACITY = 1 << 30 };

SuccessorList successor_list_within(size_t state_size, size_t bytes, NodeTable *table) {
    size_t most = bytes / (state_size + sizeof(Successor));
    if (most < FIRST_CAPACITY) most = FIRST_CAPACITY;
    return (SuccessorList){.state_size = state_size,
                           .most = most < MAX_CAPACITY ? most : MAX_CAPACITY,
                           .table = table};
}

void successor_list_release(SuccessorList *list) {
    free(list->states);
    free(list->successors);
}

static bool spoil(SuccessorList *list, SearchStatus status) {
    list->spoiled = true;
    list->status = status;
    return false;
}

static void borrow(SuccessorList *list) {
    size_t more = list->most / 8;
    if (list->most + more <= MAX_CAPACITY &&
        node_table_shrink(list->table, more * (list->state_size + sizeof(Successor)), 0))
        list->most += more;
}

bool successor_list_grow(SuccessorList *list) {
    if (list->capacity == list->most) borrow(list);
    size_t capacity = list->capacity ? 2 * list->capacity : FIRST_CAPACITY;
    if (capacity > list->most) capacity = list->most;
    if (capacity <= list->capacity) return spoil(list, SEARCH_FULL);
    unsigned char *states = realloc(list->states, capacity * list->state_size);
    if (!states) return spoil(list, SEARCH_NO_MEMORY);
    list->states = states;
    Successor *successors = realloc(list->successors, capacity * sizeof *successors);
    if (!successors) return spoil(list, SEARCH_NO_MEMORY);
    list->successors = successors;
    list->capacity = capacity;
    return true;
}

/* Inline, GCC takes this for a call without effect, and drops it. */
void successor_list_expect(const SuccessorList *list, const void *state) {
    if (!list->table->slots) return; /* a search that keeps only its path has none */
    __builtin_prefetch(node_table_home(list->table, state_hash(state, list->state_size)));
}

/* A depth-first search has already reserved its next node. */
void successor_list_charge(SuccessorList *list, size_t bytes) {
    if (bytes && !node_table_shrink(list->table, bytes, 1)) spoil(list, SEARCH_FULL);
}

void successor_list_reverse(SuccessorList *list, size_t first) {
    for (size_t end = list->count; first + 1 < end; first++, end--) {
        Successor successor = list->successors[first];
        list->successors[first] = list->successors[end - 1];
        list->successors[end - 1] = successor;
        unsigned char *a = successor_list_state(list, first),
                      *b = successor_list_state(list, end - 1);
        for (size_t i = 0; i < list->state_size; i++) {
            unsigned char byte = a[i];
            a[i] = b[i];
            b[i] = byte;
        }
    }
}
