/* Finds the boards in text, whatever form they were written in. */
#ifndef LOYD_NOTATION_READER_H
#define LOYD_NOTATION_READER_H

#include <stddef.h>

#include "notation/entry.h"

/* The public header knows this as loyd_reader. */
typedef struct loyd_reader Reader;

/* `name` starts each source. `size` is the shape that the user gave, or {0, 0}. NULL if out of
 * memory. */
Reader *reader_new(const char *name, Shape size);
void reader_free(Reader *reader);

/* These three return false if out of memory. Bytes may be cut anywhere. */
bool reader_feed(Reader *reader, const void *bytes, size_t size);

/* The writer has gone quiet and may be waiting: hands out a whole square board of 9 cells or more,
 * without looking for further rows that might extend it. */
bool reader_pause(Reader *reader);

bool reader_end(Reader *reader);

/* The next entry, or NULL if the bytes so far hold no more. */
Entry *reader_next(Reader *reader);

/* The only board in `text`; none, or more than one, is an entry with an error. It has no source.
 * NULL if out of memory. */
Entry *read_one(const char *text, Shape size);

/* Checks that `tiles` is a board, as the reader would. NULL if out of memory. */
Entry *read_tiles(Shape shape, const int *tiles);

/* Reads "WxH". */
bool read_shape(const char *text, Shape *shape, Error *error);

#endif
