/* Cuts a stream of bytes into scrambles for position_read, in bounded memory.
 *
 * Each is handed over as soon as its last line ends, so none waits when the writer goes quiet. */
#ifndef LOYD_PUZZLE_NOTATION_SCRAMBLE_READER_H
#define LOYD_PUZZLE_NOTATION_SCRAMBLE_READER_H

#include "os/error.h"
#include "text/text.h"

/* `line` is where it starts. `text` is decoded, borrowed, and followed by a NUL. It is empty if
 * there is an `error`, which is otherwise NULL. */
typedef void ScrambleReceiver(void *context, size_t line, Text text, const Error *error);

typedef struct ScrambleReader ScrambleReader;

/* NULL if out of memory. */
ScrambleReader *scramble_reader_new(ScrambleReceiver *receive, void *context);

/* These two return false if out of memory. Bytes may be cut anywhere. An input with no scramble is
 * an error. */
bool scramble_reader_feed(ScrambleReader *reader, const void *bytes, size_t size);
bool scramble_reader_end(ScrambleReader *reader);

/* Accepts NULL. */
void scramble_reader_free(ScrambleReader *reader);

#endif
