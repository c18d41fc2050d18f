#include "tile/solve/serialize.h"

#include <stdlib.h>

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

void put_rules(WireOut *out, const Rules *rules) {
    for (int i = 0; i < shape_cells(rules->shape); i++) {
        wire_put_number(out, rules->wanted[i]);
        wire_put_number(out, rules->labels[i]);
        wire_put_number(out, rules->costs[i]);
    }
}

Rules *get_rules(WireIn *in, const Board *goal) {
    Rules *rules = in->failed ? NULL : rules_of_goal(goal);
    for (int i = 0; rules && i < shape_cells(goal->shape); i++) {
        rules->wanted[i] = (uint16_t)wire_get_int(in, UINT16_MAX);
        rules->labels[i] = (uint16_t)wire_get_int(in, UINT16_MAX);
        rules->costs[i] = (uint16_t)wire_get_int(in, UINT16_MAX);
    }
    in->failed |= !rules;
    if (!in->failed) return rules;
    free(rules);
    return NULL;
}
