/* Reads a board as the library prints it, such as "1 2 3/4 5 6/7 0 8". The text is trusted. */
#ifndef LOYD_CLI_DRAWING_BOARD_TEXT_H
#define LOYD_CLI_DRAWING_BOARD_TEXT_H

typedef struct {
    int width, height, cells;
    int digits; /* of the highest tile */
} Grid;

Grid grid_of(const char *board);

/* Takes the next tile off the text. */
int grid_next(const char **board);

/* The blank's cell, in reading order. */
int grid_blank(const char *board);

#endif
