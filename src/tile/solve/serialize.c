#include "tile/solve/serialize.h"

#include "tile/notation/entry.h"

void put_board(WireOut *out, const Board *board) {
    wire_put_number(out, (uint64_t)board->shape.width);
    wire_put_number(out, (uint64_t)board->shape.height);
    for (int cell = 0; cell < shape_cells(board->shape); cell++)
        wire_put_number(out, board->tiles[cell]);
}

Board *get_board(WireIn *in) {
    Shape shape = {0};
    shape.width = wire_get_int(in, MAX_SIDE);
    shape.height = wire_get_int(in, MAX_SIDE);
    int tiles[MAX_CELLS];
    for (int cell = 0; cell < shape_cells(shape); cell++) tiles[cell] = wire_get_int(in, MAX_CELLS);
    Entry *entry = in->failed ? NULL : entry_of_values(shape, tiles);
    Board *board = entry && entry->board ? board_copy(entry->board) : NULL;
    entry_free(entry);
    in->failed = !board;
    return board;
}
