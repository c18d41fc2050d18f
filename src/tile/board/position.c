#include "tile/board/position.h"

#include <stdlib.h>
#include <string.h>

#include "tile/board/crop.h"

static size_t position_bytes(Shape shape) {
    return sizeof(Position) + (size_t)shape_cells(shape) * sizeof(uint16_t);
}

void position_set(Position *position, const Board *board, const Board *goal) {
    *position = (Position){board->shape, board->blank};
    int cells = shape_cells(board->shape);
    uint16_t home[MAX_CELLS];
    for (int cell = 0; cell < cells; cell++) home[goal->tiles[cell]] = (uint16_t)cell;
    for (int cell = 0; cell < cells; cell++) position->homes[cell] = home[board->tiles[cell]];
}

void position_lay(const Position *position, Board *board, const Board *goal) {
    board->blank = position->blank;
    for (int cell = 0; cell < shape_cells(position->shape); cell++)
        board->tiles[cell] = goal->tiles[position->homes[cell]];
}

Position *position_new(const Board *board, const Board *goal) {
    Position *position = malloc(position_bytes(board->shape));
    if (position) position_set(position, board, goal);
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

/* Holds the neighbours of the blank and of each misplaced tile, and so those cells too. */
static Crop unsolved_crop(const Position *position) {
    Shape whole = position->shape;
    Crop crop = crop_at(whole, position->blank);
    for (int cell = 0; cell < shape_cells(whole); cell++) {
        if (position->homes[cell] == cell && cell != position->blank) continue;
        for (Direction direction = 0; direction < DIRECTIONS; direction++) {
            int neighbour = shape_neighbour(whole, cell, direction);
            if (neighbour != NO_CELL) crop_include(&crop, whole, neighbour);
        }
    }
    return crop;
}

Position *position_cropped(const Position *position) {
    Shape whole = position->shape;
    Crop crop = unsolved_crop(position);
    Position *cropped = malloc(position_bytes(crop.shape));
    if (!cropped) return NULL;
    *cropped = (Position){crop.shape, crop_cell(crop, whole, position->blank)};
    for (int cell = 0; cell < shape_cells(crop.shape); cell++) {
        int home = position->homes[crop_whole_cell(crop, whole, cell)];
        cropped->homes[cell] = (uint16_t)crop_cell(crop, whole, home);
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
