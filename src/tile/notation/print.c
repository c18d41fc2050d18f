#include "tile/notation/print.h"

#include <stdlib.h>

#include "text/text.h"

char *print_board(const Board *board) {
    char *text = malloc((size_t)shape_cells(board->shape) * sizeof "9999");
    if (!text) return NULL;
    char *out = text;
    const Tile *tile = board->tiles;
    for (int row = 0; row < board->shape.height; row++) {
        for (int column = 0; column < board->shape.width; column++) {
            out = put_number(out, *tile++);
            *out++ = ' ';
        }
        out[-1] = '/';
    }
    out[-1] = '\0';
    return text;
}
