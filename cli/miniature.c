#include "miniature.h"

#include <stdio.h>
#include <stdlib.h>

enum { CROPPED_SIDE = 5 };

static int read_tile(const char **text) {
    char *end = NULL;
    int tile = (int)strtol(*text, &end, 10);
    *text = *end ? end + 1 : end;
    return tile;
}

static int find_blank(const char *board) {
    int cell = 0;
    while (read_tile(&board)) cell++;
    return cell;
}

static int visible(int side) {
    return side > MINIATURE_SIDE ? CROPPED_SIDE : side;
}

static int first_visible(int side, int centre) {
    int first = centre - visible(side) / 2;
    int last_start = side - visible(side);
    return first < 0 ? 0 : first > last_start ? last_start : first;
}

Miniature miniature(const char *board, const char *parent, const char *goal) {
    int width = 1;
    int height = 1;
    for (const char *c = board; *c; c++) {
        width += *c == ' ' && height == 1;
        height += *c == '/';
    }
    int centre = find_blank(parent);
    Miniature view = {.width = visible(width),
                      .height = visible(height),
                      .left = first_visible(width, centre % width),
                      .top = first_visible(height, centre / width),
                      .digits = snprintf(NULL, 0, "%d", width * height - 1),
                      .cropped = visible(width) < width || visible(height) < height};
    for (int cell = 0; cell < width * (view.top + view.height); cell++) {
        int tile = read_tile(&board);
        int wanted = read_tile(&goal);
        int row = cell / width - view.top;
        int column = cell % width - view.left;
        if (row < 0 || column < 0 || column >= view.width) continue;
        view.squares[row][column] = (Square){tile, tile && tile != wanted, tile && cell == centre};
    }
    return view;
}
