/* Reads a board or a goal as the library prints it, such as "1 2 3/4 5 6/7 0 8". The text is
 * trusted: its labels are printable UTF-8. */
#ifndef LOYD_CLI_DRAWING_BOARD_TEXT_H
#define LOYD_CLI_DRAWING_BOARD_TEXT_H

#include "output/output.h"

typedef struct {
    int width, height, cells;
    int digits; /* the columns that its widest label takes */
} Grid;

/* A piece of the board's text, which is empty for the blank. */
typedef struct {
    const char *start;
    int size;
} Label;

Grid grid_of(const char *board);

/* Takes the next cell off the text. */
Label grid_next(const char **board);

/* The blank's cell, in reading order. */
int grid_blank(const char *board);

bool label_equal(Label a, Label b);

static inline bool label_is_star(Label label) {
    return label.size == 1 && *label.start == '*';
}

/* Its value if it is a whole number of up to four digits; else 0. */
int label_value(Label label);

/* Aligned to the right of so many columns. */
void print_tile(Style style, int columns, Label label);

/* As the content of an element. */
void add_label_as_xml(Text *text, Label label);

/* Spaces that fill the columns which the text leaves free, if it is `size` bytes long. */
int spare_columns(int columns, const char *text, int size);

#endif
