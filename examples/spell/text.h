/* Reading words: UTF-8, checked, and of a bounded length. */
#ifndef SPELL_TEXT_H
#define SPELL_TEXT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { MAX_LETTERS = 64, MAX_BYTES = 4 * MAX_LETTERS };

/* A Unicode character, with A to Z in lower case. */
typedef uint32_t Letter;

typedef struct {
    const char *text; /* as it was written; borrowed */
    Letter letters[MAX_LETTERS];
    int length;
} Word;

/* A file, and the place in it that messages name. */
typedef struct {
    FILE *file;
    const char *name;
    long line;     /* of the last piece */
    long newlines; /* read so far */
    bool cut;      /* the last piece went on */
    char piece[2 * MAX_BYTES + 8];
} Source;

/* Ends the program if the file can't be opened. */
Source source_open(const char *path);
void source_close(Source *source);

/* The next stretch of text between any of the `separators`, without spaces round it; NULL at the
 * end. It is valid until the next call. One too long to hold is cut short, but is still too long
 * to be a word or two. */
char *source_next(Source *source, const char *separators);

/* False, after a message that names the place, unless the text is a word. */
bool word_read(const Source *source, const char *text, Word *word);

/* Like realloc, but ends the program if there is no memory. */
void *resize(void *items, size_t count, size_t size);

char *copy_text(const char *text);

#endif
