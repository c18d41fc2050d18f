/* Gathers the rows of one board or goal that is written with labels. */
#ifndef LOYD_TILE_NOTATION_LABEL_ROWS_H
#define LOYD_TILE_NOTATION_LABEL_ROWS_H

#include "text/json.h"
#include "tile/notation/labels.h"

/* Starts as zeros, but for the first two. */
typedef struct {
    Shape shape; /* that it must have, or {0, 0} */
    bool packs;  /* a word may be a row, with a character for each cell */
    Buffer names;
    int cells, rows;
    int width;   /* of the first row */
    Error error; /* the first, if it has a code */
} LabelRows;

/* A line without its comment and its caption, which goes to `*caption`. Borders and the like are
 * empty. */
Text label_line(Text line, Text *caption);

/* Takes the next row off such a line; it is empty at the end. */
Text label_row(Text *line);

/* Whether its words are rows or a flat list, with a character for each cell. */
bool label_rows_are_packed(const LabelRows *rows, Text row);

void label_rows_add(LabelRows *rows, Text row);

/* The labels, with at most one blank; or NULL, with an error. The rows then start afresh. */
Labels *label_rows_finish(LabelRows *rows, Error *error);

/* Adds a string, or a list of any depth, as lines. */
void label_json_lines(Json value, Buffer *lines);

/* Fails for a cell that those lines would take for a comment or a caption. */
bool label_json_check(Json value, Error *error);

#endif
