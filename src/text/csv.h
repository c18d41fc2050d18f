/* CSV and its kin, as in RFC 4180. A row under a header becomes JSON, and is read as that is. */
#ifndef LOYD_TEXT_CSV_H
#define LOYD_TEXT_CSV_H

#include "os/error.h"
#include "text/text.h"

typedef struct {
    Text rest;
    char separator; /* NUL if the line has none */
    bool ended, quoted;
    Text field; /* without its quotes or spaces */
} Fields;

/* Parted by the first of tab, semicolon, bar and comma that stands outside quotes. */
Fields csv_fields(Text line);
bool csv_next(Fields *fields);

/* Adds what a field says to `json`, as a string. */
void csv_to_json(Text field, Buffer *json);

/* Where a field starts whose quotes the line leaves open; or NULL. */
const char *csv_open_quote(Text line);

/* The quote that closes the one at `start`; NULL if none comes before `end`. */
const char *csv_closing_quote(const char *start, const char *end);

/* Columns named in a series, as t1 to t9 or A to D, which hold one state between them. */
typedef struct {
    size_t first, count;
    bool is_goal;
} Series;

/* {0} has none. */
typedef struct {
    Buffer names;
    char separator;
    size_t columns, needed; /* all, and up to the last that has a name */
    Series series[2];
    bool unordered;   /* as in t1, t10, t2 */
    bool only_series; /* and perhaps an index, so a row is a list and not an object */
} Header;

/* Takes the line if it names a state's column or, with `series`, a series. */
bool header_read(Header *header, Text line, bool series);

/* Adds the row to `json`; fails if it does not fit the header, or that is unordered. */
bool header_apply(const Header *header, Text row, Buffer *json, Error *error);

#endif
