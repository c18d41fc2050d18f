/* The cells of one line: a row of a grid, a flat list, or a whole board in rows. */
#ifndef LOYD_TILE_NOTATION_ROW_H
#define LOYD_TILE_NOTATION_ROW_H

#include "text/label.h"
#include "tile/notation/entry.h"
#include "tile/notation/permutation.h"
#include "tile/notation/size.h"

enum {
    STRAY = -1, /* a cell that holds neither a tile's number nor 0 for the blank */
    FEWEST_CELLS = MIN_SIDE * MIN_SIDE,
    UNMISTAKABLE = 9, /* so many cells make no board by chance */
    LONGEST_PACKED_ROW = 6,
    MOST_PACKED = 36
};

/* What stands above a row, or before it on its line. */
typedef struct {
    enum { GAP_NONE, GAP_LINE, GAP_TITLE } gap;
    Role role;
    StatedSize size;
    bool size_lasts;  /* as it had a line of its own */
    bool may_be_goal; /* its words are no label, but speak of a goal */
} Caption;

typedef struct {
    int value;
    uint16_t from, to; /* its columns in the line */
} Cell;

typedef struct {
    size_t line;
    Caption caption;
    Entry *entry; /* if the line is already judged; it then has no cells */
    int count;
    int width;       /* of its rows, if it has them; else 0 */
    bool delimited;  /* by more than spaces */
    int lead, trail; /* empty fields at each end; if not `delimited`, `trail` is the line's end */
    bool exact;      /* in brackets or packed, so it has no index or length */
    bool optional;   /* it may be a title or a comment instead */
    bool is_size;    /* written as 8 x 2 */
    bool undecoded;
    Excerpt word; /* the first stray cell, or the only cell */
    Cell cells[];
} Row;

/* These return NULL if out of memory. The cells start in column `margin`. */
Row *row_read(Text cells, size_t margin);
Row *row_of_list(Text cells);
Row *row_of_entry(Entry *entry);
void row_free(Row *row);

/* Makes the characters of its only cell its cells, for a board of that many. */
void row_unpack(Row *row, int cells);

bool is_blank_mark(Text text);

/* Whether the text is, but for a typo or two, a board with a character for each tile. */
bool looks_packed(Text text);

/* The error for a row of the wrong length; always false. */
bool fail_row(Error *error, int row, int count, int width);

/* Whether its cells from `first` up to `end` are a board's tiles. */
bool row_has_tiles(const Row *row, int first, int end);

static inline bool row_is_whole(const Row *row) {
    return row->entry || row->width;
}

#endif
