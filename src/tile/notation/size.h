/* A board's shape, as a label, a heading or a field states it. */
#ifndef LOYD_TILE_NOTATION_SIZE_H
#define LOYD_TILE_NOTATION_SIZE_H

#include "os/error.h"
#include "text/text.h"
#include "tile/board/board.h"

typedef struct {
    int width, height; /* 0 if not stated; by name, one may be stated alone */
    enum { SIZE_BY_NAME, SIZE_WXH, SIZE_PAIR } kind; /* a pair doesn't say which is the width */
} StatedSize;

/* Notes 4x3, 4 x 3, width=4, 3 rows, size (4, 3), reshape(3, 4) or b[3][4] in the text. Returns how
 * many of its numbers that accounts for. */
int find_size(Text text, StatedSize *size);

static inline bool has_size(Text text) {
    return find_size(text, &(StatedSize){0});
}

/* Whether a key is one of the words that find_size knows, as "size" and "numRows" are. */
bool names_size(Text key);

/* Reads an option's "WxH". */
bool read_shape(const char *text, Shape *shape, Error *error);

#endif
