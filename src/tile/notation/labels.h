/* The labels of a goal's cells or of a board's tiles, as text. */
#ifndef LOYD_TILE_NOTATION_LABELS_H
#define LOYD_TILE_NOTATION_LABELS_H

#include "text/text.h"
#include "tile/board/board.h"

enum { MAX_LABEL_BYTES = 32 };

/* What parts labels, so that none holds any of it. */
#define LABEL_BREAKS " \t\n,;:/|'\"()[]{}"

/* One block, released with free(). Each is printable UTF-8, and the blank's is "0". */
typedef struct {
    Shape shape;
    const char *names[];
} Labels;

static inline bool label_is_blank(const char *name) {
    return name[0] == '0' && !name[1];
}

static inline bool label_is_any(const char *name) {
    return name[0] == '*' && !name[1];
}

/* Its value if it is a whole number with no leading 0; else 0. */
int label_number(const char *name);

/* Those that make something return NULL if out of memory. */

/* From a name for each cell, each followed by a NUL. */
Labels *labels_new(Shape shape, Text names);

/* The numbers on a board's cells; and the names of tiles that are called by their numbers. */
Labels *labels_of_board(const Board *board);
Labels *labels_of_numbers(Shape shape);

int labels_count(const Labels *labels, const char *name);

/* Whether all but its stars are different numbers of its shape's tiles. */
bool labels_are_numbers(const Labels *cells);

/* Whether it is a board with the usual numbers. */
static inline bool labels_are_ordinary(const Labels *cells) {
    return !labels_count(cells, "*") && labels_are_numbers(cells);
}

/* Numbers the tiles of cells that have one blank and no star, in the order of their labels: shorter
 * ones first. `*names` gets each tile's label, or NULL if that is always its number. */
Board *labels_to_board(const Labels *cells, Labels **names);

/* Of such names: the first tile with that label, or 0. The others follow it. */
int labels_find(const Labels *names, Text label);
bool labels_repeat(const Labels *names);

#endif
