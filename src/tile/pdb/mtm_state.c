#include "tile/pdb/mtm_state.h"

int lines_meet(Shape shape, int a, int b) {
    int row = a < b ? a : b;
    int column = a + b - row - shape.height;
    return row * shape.width + column;
}

static Transition transition_undone(Transition transition) {
    return (Transition){arrangement_turn(transition.column, transition.column_turn),
                        arrangement_turn(transition.between, transition.between_turn),
                        (uint8_t)(64 - transition.column_turn),
                        (uint8_t)(64 - transition.between_turn)};
}

Transition transition_of(Shape shape, int from, int to) {
    int blank = lines_meet(shape, from, to);
    int foot = shape_cells(shape) - shape.width + blank % shape.width;
    Transition transition = {.column_turn = (uint8_t)(64 - COLOUR_BITS * (shape.width - 1)),
                             .between_turn = COLOUR_BITS};
    for (int cell = blank + 1; cell <= foot; cell++) {
        Arrangement place = (Arrangement)(MAX_COLOURS - 1) << COLOUR_BITS * (cell - 1);
        *((cell - blank) % shape.width ? &transition.between : &transition.column) |= place;
    }
    return line_axis(shape, from) == ROWS ? transition : transition_undone(transition);
}

MtmState mtm_state_of(Shape shape, const uint8_t *colours, int blank, SlideAxis axis) {
    Arrangement arrangement = 0;
    for (int cell = shape_cells(shape); cell--;)
        if (cell != blank) arrangement = arrangement << COLOUR_BITS | colours[cell];
    int row = line_through(shape, ROWS, blank);
    if (axis == ROWS) return (MtmState){row, arrangement};
    int column = line_through(shape, COLUMNS, blank);
    Transition transition = transition_of(shape, row, column);
    return (MtmState){column, arrangement_transition(arrangement, &transition)};
}
