/* Reads a definition in either of the formats of docs/puzzle-files.md. */
#ifndef LOYD_PUZZLE_NOTATION_DEFINITION_READER_H
#define LOYD_PUZZLE_NOTATION_DEFINITION_READER_H

#include "os/error.h"
#include "puzzle/model/definition.h"
#include "text/document.h"

/* A caller need not fetch more of a file than a byte past this. */
enum { MAX_DEFINITION_MIB = MAX_LINE_MIB };

/* `bytes` are as in the file. The name is empty if it states none. NULL on failure, with the `line`
 * of the fault, or 0 if it lies in none. */
Definition *definition_read(Text bytes, size_t *line, Error *error);

#endif
