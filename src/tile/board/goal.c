#include "tile/board/goal.h"

#include <string.h>

const char *goal_name(StandardGoal goal) {
    static const char *const names[STANDARD_GOALS] = {"last", "first", "snail"};
    return names[goal];
}

static void wind(Shape shape, Tile *tiles) {
    static const Direction clockwise[DIRECTIONS] = {RIGHT, DOWN, LEFT, UP};
    int cells = shape_cells(shape);
    memset(tiles, 0, (size_t)cells * sizeof *tiles);
    for (int tile = 1, cell = 0, turns = 0; tile < cells; tile++) {
        tiles[cell] = (Tile)tile;
        int next = shape_neighbour(shape, cell, clockwise[turns % DIRECTIONS]);
        if (next == NO_CELL || tiles[next])
            next = shape_neighbour(shape, cell, clockwise[++turns % DIRECTIONS]);
        cell = next;
    }
}

Board *goal_board(StandardGoal goal, Shape shape) {
    Tile tiles[MAX_CELLS];
    int cells = shape_cells(shape);
    if (goal == GOAL_SNAIL) {
        wind(shape, tiles);
    } else {
        for (int cell = 0; cell < cells; cell++)
            tiles[cell] = (Tile)((cell + (goal == GOAL_LAST)) % cells);
    }
    return board_new(shape, tiles);
}
