/* The forms in which rows make a board: a whole line, a grid, a wrapped list and a flat list. A
 * reading uses every cell of its rows, but for an index or figures that show themselves as such. */
#ifndef LOYD_TILE_NOTATION_READING_H
#define LOYD_TILE_NOTATION_READING_H

#include "tile/notation/row.h"

/* How many numbers before and after a row's tiles are none themselves. */
typedef struct {
    int index, figures;
} Margins;

/* What the user and the earlier boards have shown. */
typedef struct {
    Shape size; /* the option's, or {0, 0} */
    StatedSize stated;
    bool must_fit;             /* the size was stated for this very board */
    bool begun, blank_written; /* there was a board, good or bad; one wrote its blank */
    Shape previous;
    Margins margins;    /* of the line before, */
    int numbers, first; /* how many numbers it had, and the first of them */
} Context;

/* Rows that start where a board should. */
typedef struct {
    Row *const *rows;
    int count;
    const Context *context;
} Rows;

typedef struct {
    int rows; /* 0 if there is none */
    Shape shape;
    Margins margins;
    int hole;              /* the cell where no number stands, counted from 1; or 0 */
    bool hole_at_line_end; /* nothing but the end of a line shows the hole */
} Reading;

static inline bool is_unmistakable(Shape shape) {
    return shape.width == shape.height && shape_cells(shape) >= UNMISTAKABLE;
}

static inline Rows rows_after(Rows rows, int count) {
    return (Rows){rows.rows + count, rows.count - count, rows.context};
}

/* Whether row `i` may go on from the one above it. */
static inline bool rows_join(Rows rows, int i) {
    return !i || (i < rows.count && rows.rows[i]->caption.gap != GAP_TITLE &&
                  !row_is_whole(rows.rows[i]) && !row_is_whole(rows.rows[i - 1]));
}

static inline StatedSize stated_size(Rows rows) {
    StatedSize own = rows.rows[0]->caption.size;
    return own.width || own.height ? own : rows.context->stated;
}

/* The reading that takes the most rows. */
Reading find_reading(Rows rows);

/* Writes at most MAX_CELLS. */
void reading_values(Reading reading, Rows rows, int *values);

bool writes_blank(Rows rows, int from, int to);

/* That of a flat list of so many cells; {0, 0} if nothing fixes it. */
Shape flat_shape(Rows rows, int cells);

/* Whether the first row is a board without those margins, whatever its neighbours say. */
bool fits_margins(Rows rows, Margins margins);

#endif
