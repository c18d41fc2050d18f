/* Finds the boards in text, whatever form they were written in.
 *
 * Every character is accounted for: it is part of a board, of a label, heading or comment of a kind
 * that docs/input.md lists, or of an error. */
#ifndef LOYD_TILE_NOTATION_READER_H
#define LOYD_TILE_NOTATION_READER_H

#include "tile/board/goal.h"
#include "tile/notation/entry.h"
#include "tile/notation/move_text.h"

/* What the options say. They override what the input does. */
typedef struct {
    Shape size; /* {0, 0} if not given */
    bool has_goal;
    StandardGoal standard_goal;
    const char *goal_text; /* NULL for a standard goal */
    bool has_notation;
    Notation notation;
    bool wants_goal; /* the text is itself a goal, perhaps under that label */
} ReadOptions;

/* The public header knows this as loyd_reader. */
typedef struct loyd_reader Reader;

/* `name` starts each source, and may be NULL. NULL if out of memory. */
Reader *reader_new(const char *name, ReadOptions options);
void reader_free(Reader *reader);

/* These three return false if out of memory. Bytes may be cut anywhere. At a pause the writer may
 * be waiting, so a whole square board does not wait for further rows that might extend it. */
bool reader_feed(Reader *reader, const void *bytes, size_t size);
bool reader_pause(Reader *reader);
bool reader_end(Reader *reader);

/* The next entry, or NULL if the bytes so far hold no more. */
Entry *reader_next(Reader *reader);

/* The only board in `text`; none, or more than one, is an entry with an error. It has no source.
 * NULL if out of memory. */
Entry *read_one(const char *text, ReadOptions options);

/* A goal of any kind, or the name of a partial one. It has that shape, unless that is {0, 0}. NULL,
 * with an error, if the text is none. */
Labels *read_goal_labels(const char *text, Shape shape, Error *error);

#endif
