#include "graph/moves.h"

#include <stdlib.h>
#include <string.h>

bool moves_add(Moves *moves, unsigned step) {
    if (moves->count == moves->capacity) {
        size_t capacity = moves->capacity ? 2 * moves->capacity : 64;
        uint8_t *steps = realloc(moves->steps, capacity);
        if (!steps) return false;
        moves->steps = steps;
        moves->capacity = capacity;
    }
    moves->steps[moves->count++] = (uint8_t)step;
    return true;
}

bool moves_copy(Moves *copy, const Moves *moves) {
    uint8_t *steps = moves->count ? malloc(moves->count) : NULL;
    if (steps)
        *copy = (Moves){memcpy(steps, moves->steps, moves->count), moves->count, moves->count};
    return steps || !moves->count;
}

void moves_free(Moves *moves) {
    free(moves->steps);
    *moves = (Moves){0};
}
