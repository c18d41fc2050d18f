/* The reader's first stage: bytes in UTF-8, UTF-16 or Latin-1 become lines of printable ASCII and
 * tabs, with one byte for each character so that columns still line up. */
#ifndef LOYD_NOTATION_LINES_H
#define LOYD_NOTATION_LINES_H

#include <stdint.h>

#include "notation/text.h"

enum {
    MAX_LINE_MIB = 16,
    FOREIGN = '$' /* stands for any character that means nothing to the reader */
};

typedef enum {
    LINE_WHOLE,
    LINE_PART, /* of a very long list, cut after an item; the rest has the same number */
    LINE_TOO_LONG,
    LINE_BINARY
} LineKind;

/* A NUL follows `text`. A line that is too long or binary has no text. */
typedef struct {
    LineKind kind;
    size_t number;
    Text text;
} Line;

typedef enum { ENCODING_UNKNOWN, UTF8, UTF16_LITTLE, UTF16_BIG } Encoding;

/* Starts as zeros, but for `receive` and `context`. */
typedef struct {
    void (*receive)(void *context, const Line *line);
    void *context;

    Encoding encoding;
    uint8_t held[4]; /* the bytes of an unfinished character */
    int held_count;
    bool after_return, in_escape, refused, failed;

    char *text;
    size_t size, room, ended;

    /* How far the search for a place to cut has come, and what it is inside. */
    size_t searched;
    bool in_string, in_comment;
} Lines;

/* These two return false if out of memory. */
bool lines_feed(Lines *lines, const uint8_t *bytes, size_t size);
bool lines_end(Lines *lines);

void lines_free(Lines *lines);

#endif
