#include "puzzle/group/symmetry_list.h"

#include <stdlib.h>

/* In one allocation. */
Symmetries *symmetries_with_room(const Puzzle *puzzle, int count) {
    size_t members = (size_t)count, words = (size_t)puzzle->stickers + (size_t)puzzle->colours;
    size_t each = sizeof(Symmetry) + (members + words) * sizeof(uint16_t) + (size_t)puzzle->moves;
    Symmetries *self = calloc(1, sizeof *self + members * each);
    if (!self) return NULL;
    self->count = count;
    self->members = (Symmetry *)(self + 1);
    self->products = (uint16_t *)(self->members + count);
    uint16_t *stickers = self->products + members * members;
    uint8_t *moves = (uint8_t *)(stickers + members * words);
    for (int i = 0; i < count; i++, stickers += words, moves += puzzle->moves)
        self->members[i] = (Symmetry){moves, stickers, stickers + puzzle->stickers};
    return self;
}

void symmetries_free(Symmetries *symmetries) {
    free(symmetries);
}
