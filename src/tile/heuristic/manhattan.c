#include "tile/heuristic/manhattan.h"

Coordinates *coordinates_new(Shape shape) {
    Coordinates *coordinates = calloc((size_t)shape_cells(shape), sizeof *coordinates);
    for (int cell = 0; coordinates && cell < shape_cells(shape); cell++)
        coordinates[cell] =
            (Coordinates){(uint8_t)(cell % shape.width), (uint8_t)(cell / shape.width)};
    return coordinates;
}

int misplaced_value(const Position *position) {
    int value = 0;
    for (int cell = 0; cell < shape_cells(position->shape); cell++)
        value += cell != position->blank && position->homes[cell] != cell;
    return value;
}

typedef struct {
    bool is_row;
    int number;
} Line;

static bool on_line(Line line, Coordinates point) {
    return (line.is_row ? point.row : point.column) == line.number;
}

/* How many tiles must leave a line: those at home in it, less the most that are in order. Here
 * `cell` holds the tile whose home is `home`, or with NO_CELL none. */
static int must_leave(const Coordinates *coordinates, const Position *position, Line line, int cell,
                      int home) {
    Shape shape = position->shape;
    int stride = line.is_row ? 1 : shape.width;
    int at = line.is_row ? line.number * shape.width : line.number;
    int last_homes[MAX_SIDE]; /* the least that ends an ascending run of each length */
    int longest = 0;
    int tiles = 0;
    for (int left = line.is_row ? shape.width : shape.height; left; left--, at += stride) {
        int here = at == cell ? home : at == position->blank ? NO_CELL : position->homes[at];
        if (here == NO_CELL || !on_line(line, coordinates[here])) continue;
        int length = longest;
        while (length && last_homes[length - 1] > here) length--;
        last_homes[length] = here;
        longest += length == longest;
        tiles++;
    }
    return tiles - longest;
}

int linear_conflict_value(const Coordinates *coordinates, const Position *position) {
    int leaving = 0;
    for (int row = 0; row < position->shape.height; row++)
        leaving += must_leave(coordinates, position, (Line){true, row}, NO_CELL, NO_CELL);
    for (int column = 0; column < position->shape.width; column++)
        leaving += must_leave(coordinates, position, (Line){false, column}, NO_CELL, NO_CELL);
    return position_manhattan(position) + 2 * leaving;
}

/* The line that the tile moves along keeps its order. Of the two it moves between, only one that is
 * its home can change. */
int linear_conflict_change(const Coordinates *coordinates, const Position *position, int cell) {
    int home = position->homes[cell];
    bool changes_row = coordinates[cell].row != coordinates[position->blank].row;
    Line line = {changes_row, changes_row ? coordinates[home].row : coordinates[home].column};
    int change = manhattan_change(coordinates, position, cell);
    bool enters = on_line(line, coordinates[position->blank]);
    if (!enters && !on_line(line, coordinates[cell])) return change;
    int after = enters ? must_leave(coordinates, position, line, position->blank, home)
                       : must_leave(coordinates, position, line, cell, NO_CELL);
    return change + 2 * (after - must_leave(coordinates, position, line, NO_CELL, NO_CELL));
}
