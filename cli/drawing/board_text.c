#include "drawing/board_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Grid grid_of(const char *board) {
    Grid grid = {.height = 1, .cells = 1};
    for (const char *c = board; *c; c++) {
        grid.cells += *c == ' ' || *c == '/';
        grid.height += *c == '/';
    }
    grid.width = grid.cells / grid.height;
    grid.digits = snprintf(NULL, 0, "%d", grid.cells - 1);
    return grid;
}

int grid_next(const char **board) {
    char *end = NULL;
    int tile = (int)strtol(*board, &end, 10);
    *board = *end ? end + 1 : end;
    return tile;
}

/* No tile but the blank starts with a zero. */
int grid_blank(const char *board) {
    int cell = 0;
    for (; *board != '0'; cell++) board += strcspn(board, " /") + 1;
    return cell;
}
