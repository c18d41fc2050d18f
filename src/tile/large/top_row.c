#include "tile/large/top_row.h"

bool corner_holds_pair(const TopRow *row) {
    int width = row->subboard.width;
    return in_corner(row, top_row_blank(row)) &&
           in_corner(row, top_row_find(row, (Point){width - 2, 0})) &&
           in_corner(row, top_row_find(row, (Point){width - 1, 0}));
}

bool corner_solved(const TopRow *row, int rows) {
    for (int i = 0; i < rows * CORNER_WIDTH; i++) {
        Point point = {row->subboard.width - 1 - i % CORNER_WIDTH, i / CORNER_WIDTH};
        int cell = subboard_cell(&row->subboard, point);
        if (row->position->homes[cell] != cell) return false;
    }
    return true;
}

static bool search_within(const TopRow *row, int rows, Point blank, Direction back, int depth,
                          Point *path) {
    if (depth == 0) return corner_solved(row, rows);
    bool found = false;
    for (Direction direction = 0; direction < DIRECTIONS && !found; direction++) {
        Point to = *path = point_neighbour(blank, direction);
        if (direction == back || !is_free(row, to) || !in_corner(row, to)) continue;
        position_slide(row->position, subboard_cell(&row->subboard, to));
        found = search_within(row, rows, to, opposite(direction), depth - 1, path + 1);
        position_slide(row->position, subboard_cell(&row->subboard, blank));
    }
    return found;
}

int corner_search(const TopRow *row, int rows, Point path[CORNER_DIAMETER]) {
    int depth = 0;
    while (!search_within(row, rows, top_row_blank(row), DIRECTIONS, depth, path)) depth++;
    return depth;
}
