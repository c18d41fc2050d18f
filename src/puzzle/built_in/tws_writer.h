/* The words of a .tws file. Pieces are counted from 0, and a set that a block leaves out stays as
 * it is. A failure to grow is left in the buffer. */
#ifndef LOYD_PUZZLE_BUILT_IN_TWS_WRITER_H
#define LOYD_PUZZLE_BUILT_IN_TWS_WRITER_H

#include "text/text.h"

static inline void write_text(Buffer *out, const char *text) {
    buffer_add(out, text_of(text));
}

static inline void write_number(Buffer *out, int number, const char *after) {
    char digits[MAX_DIGITS];
    buffer_add(out, text_between(digits, put_number(digits, (uint64_t)number)));
    write_text(out, after);
}

static inline void write_set(Buffer *out, const char *name, int pieces, int orientations) {
    write_text(out, "Set ");
    write_text(out, name);
    write_text(out, " ");
    write_number(out, pieces, " ");
    write_number(out, orientations, "\n");
}

/* A line of a block. */
static inline void write_numbers(Buffer *out, const int *numbers, int count) {
    for (int i = 0; i < count; i++) write_number(out, numbers[i], i + 1 < count ? " " : "\n");
}

#endif
