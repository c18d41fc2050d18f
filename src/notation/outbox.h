/* Where the reader's stages leave their entries, in the order of the input. */
#ifndef LOYD_NOTATION_OUTBOX_H
#define LOYD_NOTATION_OUTBOX_H

#include "notation/entry.h"
#include "notation/text.h"

typedef struct {
    Text name; /* entries have no source if it starts at NULL */
    Entry **queue;
    size_t first, count, room;

    Entry **slot; /* if set, holds back the latest entry for the JSON object that it is part of */
    size_t made;  /* entries so far */
    bool muted;   /* amid binary data: errors are left out until a board turns up */
    bool failed;  /* out of memory, for good */
} Outbox;

/* Without a source; NULL if out of memory. */
Entry *entry_of_board(Shape shape, const Tile *tiles);
Entry *entry_of_error(const Error *error);

/* Turns `entry` into an error; false if out of memory. */
bool entry_spoil(Entry *entry, const Error *error);

/* Takes over a new `entry`, or NULL for a failure to make one, and gives it its source. */
void outbox_add(Outbox *outbox, size_t line, Entry *entry);

/* Takes over an entry that was held back. */
void outbox_release(Outbox *outbox, Entry *entry);

Entry *outbox_next(Outbox *outbox);
void outbox_free(Outbox *outbox);

#endif
