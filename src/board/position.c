#include "board/position.h"

#include <stdlib.h>
#include <string.h>

static size_t position_bytes(Shape shape) {
    return sizeof(Position) + (size_t)shape_cells(shape) * sizeof(uint16_t);
}

Position *position_new(const Board *board, const Board *goal) {
    Position *position = malloc(position_bytes(board->shape));
    if (!position) return NULL;
    *position = (Position){board->shape, board->blank};
    int cells = shape_cells(board->shape);
    uint16_t home[MAX_CELLS];
    for (int cell = 0; cell < cells; cell++) home[goal->tiles[cell]] = (uint16_t)cell;
    for (int cell = 0; cell < cells; cell++) position->homes[cell] = home[board->tiles[cell]];
    return position;
}

Position *position_copy(const Position *position) {
    Position *copy = malloc(position_bytes(position->shape));
    return copy ? memcpy(copy, position, position_bytes(position->shape)) : NULL;
}

Position *position_reversed(const Position *position) {
    Position *reversed = position_copy(position);
    if (!reversed) return NULL;
    reversed->blank = position_home(position);
    for (int cell = 0; cell < shape_cells(position->shape); cell++)
        reversed->homes[position->homes[cell]] = (uint16_t)cell;
    return reversed;
}

bool position_solved(const Position *position) {
    for (int cell = 0; cell < shape_cells(position->shape); cell++)
        if (position->homes[cell] != cell) return false;
    return true;
}
