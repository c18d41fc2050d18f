#include "tile/solve/serialize.h"

#include "tile/notation/entry.h"

void put_moves(WireOut *out, const Moves *moves) {
    wire_put_bytes(out, moves->steps, moves->count);
}

Moves get_moves(WireIn *in, Puzzle puzzle) {
    int codes = puzzle_move_codes(puzzle);
    size_t count = 0;
    const uint8_t *steps = wire_get_bytes(in, &count);
    Moves moves = {0};
    for (size_t i = 0; i < count && !in->failed; i++) {
        in->no_memory = steps[i] < codes && !moves_add(&moves, steps[i]);
        in->failed = steps[i] >= codes || in->no_memory;
    }
    return moves;
}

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
