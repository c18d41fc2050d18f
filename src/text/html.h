/* Turns HTML into plain lines, and each row of a table into one such as |1|2|3|. */
#ifndef LOYD_TEXT_HTML_H
#define LOYD_TEXT_HTML_H

#include "text/text.h"

/* Starts as {0}. */
typedef struct {
    Buffer text;
    size_t line; /* where the text began */
    bool in_row;
} Html;

/* Whether the line has a tag, or goes on with a row. */
bool html_wants(const Html *html, Text line);

/* Takes from `line` up to the end of a plain line, which is then `html->text`; false if it ends
 * first. A line that starts as NULL, or is all taken, is NULL afterwards. */
bool html_next(Html *html, Text *line, size_t number);

#endif
