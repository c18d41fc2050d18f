#include "board/moves.h"

#include <stdlib.h>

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

void moves_free(Moves *moves) {
    free(moves->steps);
    *moves = (Moves){0};
}

size_t moves_play(const Moves *moves, Board *board) {
    size_t played = 0;
    while (played < moves->count && board_step(board, moves->steps[played])) played++;
    return played;
}
