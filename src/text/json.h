/* JSON, as in RFC 8259. The parser also takes what source code adds to it: round brackets, lists
 * in braces, single quotes, bare words, comments, and items parted by spaces or semicolons.
 *
 * The parser only checks. A value is then a piece of the text, whose items are found when asked
 * for, so it takes no memory of its own. */
#ifndef LOYD_TEXT_JSON_H
#define LOYD_TEXT_JSON_H

#include "os/error.h"
#include "text/text.h"

enum { MAX_DEPTH = 32 };

typedef enum { JSON_NONE, JSON_BARE, JSON_STRING, JSON_LIST, JSON_OBJECT } JsonKind;

/* A number, true, false and null are JSON_BARE. `text` has the brackets or quotes. */
typedef struct {
    JsonKind kind;
    Text text;
} Json;

typedef enum { JSON_MORE, JSON_ITEM, JSON_DONE, JSON_FAILED } JsonStatus;

/* Starts as {0}, but for `at`. */
typedef struct {
    size_t at; /* how much of the text is checked */
    int depth;
    bool new_line;
    struct JsonLevel {
        char opener, expects, separator;
        bool is_object, has_items;
    } levels[MAX_DEPTH];
} JsonParser;

/* Goes on through `text`, which may have grown, up to its end, the end of the value, or the end of
 * an item of the outermost list. */
JsonStatus json_parse(JsonParser *parser, Text text, Error *error);

/* Where a list or an object starts in a line; or NULL. With `numbers`, a list needs no string. */
const char *json_find(Text line, bool numbers);

/* ---- For text that the parser has passed ---- */

/* The first value in it. */
Json json_value(Text text);

typedef struct {
    Text rest;
    bool is_object, after_item;
    Json key, item;
    char separator; /* before the item: a comma, a semicolon, a line end or a space */
} JsonItems;

JsonItems json_items(Json container);
bool json_next(JsonItems *items);

/* Adds what a string or a bare word says, decoded as all input is. */
void json_text(Json scalar, Buffer *text);

/* The key of the current item, which is cut short if it is long. */
Excerpt json_key(const JsonItems *items);

/* As json_text, but for a list it adds its items, with spaces between them. */
void json_join(Json value, Buffer *text);

#endif
