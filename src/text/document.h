/* Cuts a stream of bytes into lines and values, for a reader of any puzzle, in bounded memory.
 *
 * A value is JSON or its like in source code, or a row of CSV under a header. A long list is handed
 * over item by item. One that breaks off is one error, and reading goes on at the next line that is
 * indented no further than it. */
#ifndef LOYD_TEXT_DOCUMENT_H
#define LOYD_TEXT_DOCUMENT_H

#include "text/csv.h"
#include "text/decode.h"
#include "text/html.h"
#include "text/json.h"

enum { MAX_LINE_MIB = 16 };

/* `line` is the number of the line on which the thing starts. Borders of tables are left out. */
typedef struct {
    bool numbers; /* whether states are lists of numbers */
    void (*line)(void *context, size_t line, Text text);
    void (*value)(void *context, size_t line, Text before, Json value, Text after);
    void (*error)(void *context, size_t line, Text text, const Error *error);
} DocumentHandler;

/* Starts as zeros, but for `handler` and `context`. */
typedef struct {
    const DocumentHandler *handler;
    void *context;
    bool failed; /* out of memory */

    Decoder decoder;
    Buffer text;
    size_t start, lines_before; /* of what is not yet handed over */
    size_t line_end;            /* no line ends between `start` and here */
    bool ended, amid_line, skips_line, skips_indented;
    size_t indent;

    enum { BETWEEN_VALUES, IN_VALUE, IN_ITEMS, AFTER_VALUE } place;
    JsonParser parser;
    size_t value_start;

    Header header;
    enum { NO_HEADER, UNDER_HEADER, IN_TABLE, AFTER_TABLE } table;
    Html html;
} Document;

/* These two return false if out of memory. Bytes may be cut anywhere. */
bool document_feed(Document *document, const void *bytes, size_t size);
bool document_end(Document *document);

/* Whether some text is not yet handed over. */
static inline bool document_holds_text(const Document *document) {
    return document->text.size;
}

void document_free(Document *document);

/* The lines of the places in a value, which are quickest to find in order. */
typedef struct {
    const char *at;
    size_t line;
} LineCounter;

size_t line_at(LineCounter *counter, const char *place);

#endif
