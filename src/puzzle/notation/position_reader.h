/* Reads one position, in any of the forms of docs/puzzle-files.md. */
#ifndef LOYD_PUZZLE_NOTATION_POSITION_READER_H
#define LOYD_PUZZLE_NOTATION_POSITION_READER_H

#include "os/error.h"
#include "puzzle/model/definition.h"
#include "text/text.h"

typedef struct {
    Colour *position; /* legal, and of the definition's pieces */
    char *scramble;   /* a line of moves that leads there from the solved position; or NULL */
    char *moves;      /* the "moves" of a result, unchecked; or NULL */
} PuzzleEntry;

/* `bytes` may be decoded or not. If they have no moves, that is the solved position. On failure
 * there is nothing to free. */
bool position_read(const Definition *definition, Text bytes, PuzzleEntry *entry, Error *error);
void puzzle_entry_free(PuzzleEntry *entry);

#endif
