#include "tile/board/board.h"

#include <stdlib.h>
#include <string.h>

int shape_neighbour(Shape shape, int cell, Direction direction) {
    switch (direction) {
    case LEFT: return cell % shape.width > 0 ? cell - 1 : NO_CELL;
    case RIGHT: return cell % shape.width < shape.width - 1 ? cell + 1 : NO_CELL;
    case DOWN: return cell + shape.width < shape_cells(shape) ? cell + shape.width : NO_CELL;
    default: return cell >= shape.width ? cell - shape.width : NO_CELL;
    }
}

int shape_distance(Shape shape, int a, int b) {
    return abs(a % shape.width - b % shape.width) + abs(a / shape.width - b / shape.width);
}

static size_t tile_bytes(Shape shape) {
    return (size_t)shape_cells(shape) * sizeof(Tile);
}

Board *board_new(Shape shape, const Tile *tiles) {
    Board *board = malloc(sizeof *board + tile_bytes(shape));
    if (!board) return NULL;
    *board = (Board){shape, 0};
    memcpy(board->tiles, tiles, tile_bytes(shape));
    while (tiles[board->blank]) board->blank++;
    return board;
}

Board *board_copy(const Board *board) {
    return board_new(board->shape, board->tiles);
}

bool board_equal(const Board *a, const Board *b) {
    return shape_equal(a->shape, b->shape) && memcmp(a->tiles, b->tiles, tile_bytes(a->shape)) == 0;
}

bool board_step(Board *board, Direction direction) {
    int cell = shape_neighbour(board->shape, board->blank, direction);
    if (cell == NO_CELL) return false;
    board->tiles[board->blank] = board->tiles[cell];
    board->tiles[cell] = 0;
    board->blank = cell;
    return true;
}
