/* Decoded text that is being read, and the line that a failure is reported on. */
#ifndef LOYD_PUZZLE_NOTATION_SOURCE_H
#define LOYD_PUZZLE_NOTATION_SOURCE_H

#include "os/error.h"
#include "text/document.h"

typedef struct {
    Text rest;         /* the lines that are not yet taken */
    Text words;        /* what is left of the last that was */
    LineCounter place; /* of the fault, if reading fails */
    Error *error;
} Source;

/* Decodes the bytes into `text`, which is to be freed in any case. Fails if they are too many, or
 * if a line has any that are not text, other than in a comment. */
bool source_open(Source *source, Text bytes, Buffer *text, Error *error);

/* The line to report a failure on; or 0. */
size_t source_fault_line(const Source *source);

/* Whether the next line starts a JSON object or string, or a list of those. */
bool source_is_json(const Source *source);

/* Moves the place to a part of the text. */
void source_point(Source *source, Text part);

/* Takes the next line that has more than a comment; false at the end. */
bool source_next_line(Source *source);

/* The next word of the line, which is empty at its end. */
Text source_word(Source *source);

/* Fails if the line has another word. */
bool source_end_line(Source *source);

/* Takes all the rest as one JSON value. */
bool source_json(Source *source, Json *value);

/* Finds the value of a key, whose kind is JSON_NONE if there is none. Fails if there are two. */
bool source_member(Source *source, Json object, const char *key, Json *value);

/* Points at the value, and fails unless it is of that kind. */
bool source_expect(Source *source, Json value, JsonKind kind, const char *name);

/* Both of those. The place stays at the object if the key is missing. */
bool source_require(Source *source, Json object, const char *key, JsonKind kind, Json *value);

/* Without the spaces around it, or a comment, which starts where a word starts with # or //. */
Text line_content(Text line);

#endif
