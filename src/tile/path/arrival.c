#include "tile/path/arrival.h"

#include <string.h>

static bool is_wrong(const Rules *rules, int cell, Tile tile) {
    return rules->wanted[cell] != ANY_LABEL && rules->wanted[cell] != rules->labels[tile];
}

int arrival_lacking(const Rules *rules, const Board *board) {
    int lacking = 0;
    for (int cell = 0; cell < shape_cells(board->shape); cell++)
        lacking += is_wrong(rules, cell, board->tiles[cell]);
    return lacking;
}

size_t arrival_steps(const Rules *rules, Metric metric, const Board *start, const Moves *moves) {
    Tile tiles[MAX_CELLS];
    memcpy(tiles, start->tiles, (size_t)shape_cells(start->shape) * sizeof *tiles);
    Offsets offsets = shape_offsets(start->shape);
    int blank = start->blank;
    size_t step = 0;
    for (int lacking = arrival_lacking(rules, start); lacking;) {
        if (step == moves->count) return NO_ARRIVAL;
        for (size_t end = step + metric_stride(metric, moves, step); step < end; step++) {
            int cell = blank + offsets.toward[moves->steps[step]];
            Tile tile = tiles[blank] = tiles[cell];
            lacking += is_wrong(rules, blank, tile) - is_wrong(rules, blank, 0) +
                       is_wrong(rules, cell, 0) - is_wrong(rules, cell, tile);
            blank = cell;
        }
    }
    return step;
}
