#include "pdb/mtm_state.h"

int lines_meet(Shape shape, int a, int b) {
    int row = a < b ? a : b;
    int column = a + b - row - shape.height;
    return row * shape.width + column;
}

static Hop hop_undone(Hop hop) {
    return (Hop){medley_turn(hop.column, hop.column_turn),
                 medley_turn(hop.between, hop.between_turn), (uint8_t)(64 - hop.column_turn),
                 (uint8_t)(64 - hop.between_turn)};
}

Hop hop_of(Shape shape, int from, int to) {
    int blank = lines_meet(shape, from, to);
    int foot = shape_cells(shape) - shape.width + blank % shape.width;
    Hop hop = {.column_turn = (uint8_t)(64 - COLOUR_BITS * (shape.width - 1)),
               .between_turn = COLOUR_BITS};
    for (int cell = blank + 1; cell <= foot; cell++) {
        Medley place = (Medley)(MAX_COLOURS - 1) << COLOUR_BITS * (cell - 1);
        *((cell - blank) % shape.width ? &hop.between : &hop.column) |= place;
    }
    return line_way(shape, from) == ROWS ? hop : hop_undone(hop);
}

Track track_of(Shape shape, const uint8_t *colours, int blank, Way way) {
    Medley medley = 0;
    for (int cell = shape_cells(shape); cell--;)
        if (cell != blank) medley = medley << COLOUR_BITS | colours[cell];
    int row = line_through(shape, ROWS, blank);
    if (way == ROWS) return (Track){row, medley};
    int column = line_through(shape, COLUMNS, blank);
    Hop hop = hop_of(shape, row, column);
    return (Track){column, medley_hop(medley, &hop)};
}
