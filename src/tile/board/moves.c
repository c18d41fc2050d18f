#include "tile/board/moves.h"

void moves_reverse(Moves *moves) {
    for (size_t i = 0, j = moves->count; i < j--; i++) {
        uint8_t step = moves->steps[i];
        moves->steps[i] = (uint8_t)opposite(moves->steps[j]);
        moves->steps[j] = (uint8_t)opposite(step);
    }
}

/* As board_step does, but with no division, and no branch on the direction. */
size_t moves_play(const Moves *moves, Board *board) {
    static const int across[DIRECTIONS] = {[LEFT] = -1, [RIGHT] = 1};
    Shape shape = board->shape;
    Offsets offsets = shape_offsets(shape);
    int column = board->blank % shape.width;
    size_t played = 0;
    for (; played < moves->count; played++) {
        Direction direction = moves->steps[played];
        int cell = board->blank + offsets.toward[direction];
        column += across[direction];
        if (column < 0 || column >= shape.width || cell < 0 || cell >= shape_cells(shape)) break;
        board->tiles[board->blank] = board->tiles[cell];
        board->tiles[cell] = 0;
        board->blank = cell;
    }
    return played;
}
