#include "drawing/thumbnail.h"

enum { CROPPED_SIDE = 5 };

static int visible(int side) {
    return side > THUMBNAIL_SIDE ? CROPPED_SIDE : side;
}

static int first_visible(int side, int centre) {
    int first = centre - visible(side) / 2;
    int last_start = side - visible(side);
    return first < 0 ? 0 : first > last_start ? last_start : first;
}

Thumbnail thumbnail(const char *board, const char *parent, const char *goal) {
    Grid grid = grid_of(board);
    int width = grid.width;
    int height = grid.height;
    int centre = grid_blank(parent);
    Thumbnail view = {.width = visible(width),
                      .height = visible(height),
                      .left = first_visible(width, centre % width),
                      .top = first_visible(height, centre / width),
                      .digits = grid.digits,
                      .cropped = visible(width) < width || visible(height) < height};
    for (int cell = 0; cell < width * (view.top + view.height); cell++) {
        Label tile = grid_next(&board);
        Label wanted = grid_next(&goal);
        int row = cell / width - view.top;
        int column = cell % width - view.left;
        if (row < 0 || column < 0 || column >= view.width) continue;
        bool misplaced = tile.size && !label_is_star(wanted) && !label_equal(tile, wanted);
        view.squares[row][column] = (Square){tile, misplaced, tile.size && cell == centre};
    }
    return view;
}
