#include "board/moves.h"

#include <stdlib.h>
#include <string.h>

bool moves_add(Moves *moves, Direction direction) {
    if (moves->count == moves->capacity) {
        size_t capacity = moves->capacity ? 2 * moves->capacity : 64;
        uint8_t *steps = realloc(moves->steps, capacity);
        if (!steps) return false;
        moves->steps = steps;
        moves->capacity = capacity;
    }
    moves->steps[moves->count++] = (uint8_t)direction;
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

void moves_reverse(Moves *moves) {
    for (size_t i = 0, j = moves->count; i < j--; i++) {
        uint8_t step = moves->steps[i];
        moves->steps[i] = (uint8_t)opposite(moves->steps[j]);
        moves->steps[j] = (uint8_t)opposite(step);
    }
}

size_t moves_play(const Moves *moves, Board *board) {
    size_t played = 0;
    while (played < moves->count && board_step(board, moves->steps[played])) played++;
    return played;
}
