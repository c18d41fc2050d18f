#include "tile/board/moves.h"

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
