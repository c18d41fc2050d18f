#include "board/moves.h"

#include <stdlib.h>
#include <string.h>

bool moves_add(Moves *moves, Direction direction) {
    if (moves->count == moves->room) {
        size_t room = moves->room ? 2 * moves->room : 64;
        uint8_t *steps = realloc(moves->steps, room);
        if (!steps) return false;
        moves->steps = steps;
        moves->room = room;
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
