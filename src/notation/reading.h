/* The ways in which rows can make a permutation. */
#ifndef LOYD_NOTATION_READING_H
#define LOYD_NOTATION_READING_H

#include "notation/row.h"

/* No reading has 0 rows. */
typedef struct {
    int rows;
    Shape shape;
    int skip;     /* cells at the start of each row that are an index or a size */
    int tail;     /* cells after a flat list that are not tiles */
    int unmarked; /* the cell of a blank that was left empty, or NO_CELL */
} Reading;

enum { MANY_MISSES = 8 };

/* What is known before looking at the rows. */
typedef struct {
    Shape size;    /* from the user, or {0, 0} */
    Shape unsure;  /* from a heading such as "4 3", which does not say which is the width */
    Reading habit; /* of the board before */
    int misses;    /* headings, prose and bad boards since then, up to MANY_MISSES */
} Hints;

/* Some rows, and all that follow them as far as they are known. */
typedef struct {
    const Row *rows;
    int count;
    const Hints *hints;
} View;

static inline View view_from(View view, int row) {
    return (View){view.rows + row, view.count - row, view.hints};
}

static inline bool is_grid(Reading reading) {
    return reading.rows == reading.shape.height;
}

/* The reading that joins the most rows, starting with the first, into a board. */
Reading best_reading(View view);

/* The cells under a reading, as written; `values` has room for the shape's. */
void reading_values(Reading reading, const Row *rows, int *values);

/* The shape of a flat list of that many tiles, or {0, 0}. */
Shape flat_shape(const Row *row, const Hints *hints, int cells);

/* Whether a word stands for the cell that a short row lacks. There are at least two rows. */
bool is_mistyped(const Row *rows, int short_row);

/* Whether the cells are the tiles of a board, of whatever shape. */
bool is_permutation(const Cell *cells, int count);

/* Whether some board has that many cells; if so, `*shape` is the squarest. */
bool fits_a_shape(int cells, Shape *shape);

/* Whether the first cells of the rows count up, or are bullets. */
bool has_index_column(const Row *rows, int count);

/* Where the one row that is a cell short lacks it, going by the others' columns; or NO_CELL. */
int empty_column(const Row *rows, int count, int short_row);

#endif
