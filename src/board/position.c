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

void position_assign(Position *to, const Position *from) {
    to->blank = from->blank;
    memcpy(to->homes, from->homes, (size_t)shape_cells(from->shape) * sizeof *from->homes);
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

typedef struct {
    int first, last;
} Range;

static void include(Range *range, int at, int length) {
    if (at - 1 < range->first) range->first = at ? at - 1 : 0;
    if (at + 1 > range->last) range->last = at + 1 < length ? at + 1 : at;
}

Position *position_cropped(const Position *position) {
    int width = position->shape.width;
    Range columns = {MAX_SIDE, 0};
    Range rows = {MAX_SIDE, 0};
    for (int cell = 0; cell < shape_cells(position->shape); cell++) {
        if (position->homes[cell] == cell && cell != position->blank) continue;
        include(&columns, cell % width, width);
        include(&rows, cell / width, position->shape.height);
    }
    Position *cropped = position_copy(position);
    if (!cropped) return NULL;
    Shape shape = cropped->shape =
        (Shape){columns.last - columns.first + 1, rows.last - rows.first + 1};
    for (int cell = 0; cell < shape_cells(shape); cell++) {
        int old = (rows.first + cell / shape.width) * width + columns.first + cell % shape.width;
        int home = position->homes[old];
        cropped->homes[cell] =
            (uint16_t)((home / width - rows.first) * shape.width + home % width - columns.first);
        if (old == position->blank) cropped->blank = cell;
    }
    return cropped;
}

int position_manhattan(const Position *position) {
    int sum = 0;
    for (int cell = 0; cell < shape_cells(position->shape); cell++)
        if (cell != position->blank)
            sum += shape_distance(position->shape, cell, position->homes[cell]);
    return sum;
}
