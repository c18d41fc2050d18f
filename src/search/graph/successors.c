#include "search/graph/successors.h"

#include <stdlib.h>

enum { FIRST_ROOM = 16, MOST_ROOM = 1 << 30 };

Brood brood_within(size_t state_size, size_t bytes, NodeStore *lender) {
    size_t most = bytes / (state_size + sizeof(Successor));
    if (most < FIRST_ROOM) most = FIRST_ROOM;
    return (Brood){
        .state_size = state_size, .most = most < MOST_ROOM ? most : MOST_ROOM, .lender = lender};
}

void brood_release(Brood *brood) {
    free(brood->states);
    free(brood->successors);
}

static bool spoil(Brood *brood, Ending ending) {
    brood->spoiled = true;
    brood->ending = ending;
    return false;
}

static void borrow(Brood *brood) {
    size_t more = brood->most / 8;
    if (brood->most + more <= MOST_ROOM &&
        store_cede(brood->lender, more * (brood->state_size + sizeof(Successor)), 0))
        brood->most += more;
}

bool brood_grow(Brood *brood) {
    if (brood->room == brood->most) borrow(brood);
    size_t room = brood->room ? 2 * brood->room : FIRST_ROOM;
    if (room > brood->most) room = brood->most;
    if (room <= brood->room) return spoil(brood, SEARCH_FULL);
    unsigned char *states = realloc(brood->states, room * brood->state_size);
    if (!states) return spoil(brood, SEARCH_NO_MEMORY);
    brood->states = states;
    Successor *successors = realloc(brood->successors, room * sizeof *successors);
    if (!successors) return spoil(brood, SEARCH_NO_MEMORY);
    brood->successors = successors;
    brood->room = room;
    return true;
}
