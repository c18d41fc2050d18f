/* The boards in JSON, and what an object's other fields say about them. */
#ifndef LOYD_TILE_NOTATION_VALUE_H
#define LOYD_TILE_NOTATION_VALUE_H

#include "text/json.h"
#include "tile/notation/grid.h"

typedef struct Scope Scope;

/* Reads a string's text as any input, or else a list's `cells`, and returns the entries. */
typedef Entry *TextReader(const Scope *scope, Text text, bool cells);

/* What is known around a value. */
struct Scope {
    TextReader *read_text;
    Grid *grid; /* which is told if memory runs out */
    int depth;  /* of strings within strings */
    Context context;
    Role role;
    const Labels *goal; /* if boards have its labels */
};

/* Gives the grid what the value holds. What stands before and after it on its lines may be a label
 * or a size. */
void read_value(Scope scope, Text before, Json value, Text after);

/* The entries of a value that starts on that line, as a list; an error if it holds none. */
Entry *value_entries(Scope scope, size_t line, Json value);

#endif
