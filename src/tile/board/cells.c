#include "tile/board/cells.h"

Grid grid_of(Shape shape) {
    Grid grid = {.width = shape.width};
    for (int cell = 0; cell < shape_cells(shape); cell++) {
        grid.all |= cell_set(cell);
        if (shape_distance(shape, 0, cell) % 2) grid.dark |= cell_set(cell);
        for (Direction direction = 0; direction < DIRECTIONS; direction++)
            if (shape_neighbour(shape, cell, direction) != NO_CELL)
                grid.can_step[direction] |= cell_set(cell);
    }
    return grid;
}

Cells cells_region(const Grid *grid, Cells open, int cell) {
    Cells region = cell_set(cell);
    for (Cells before = 0; region != before;) {
        before = region;
        region |= open & (cells_step(grid, region, LEFT) | cells_step(grid, region, RIGHT) |
                          cells_step(grid, region, DOWN) | cells_step(grid, region, UP));
    }
    return region;
}

void winding_path(Shape shape, int first, int rows, int path[MAX_SET_CELLS]) {
    for (int band = 0, top = 0, end = first; top < shape.height; band++, top = end, end += rows)
        for (int i = 0; i < shape.width; i++)
            for (int row = top; row < end && row < shape.height; row++)
                *path++ = row * shape.width + (band % 2 ? shape.width - 1 - i : i);
}

Cells cells_turned(Symmetry symmetry, Shape shape, Cells cells) {
    Cells turned = 0;
    for (; cells; cells &= cells - 1)
        turned |= cell_set(symmetry_cell(symmetry, shape, cells_first(cells)));
    return turned;
}
