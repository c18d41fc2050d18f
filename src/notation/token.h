/* The reader's second stage: a line becomes tokens, without its comment. */
#ifndef LOYD_NOTATION_TOKEN_H
#define LOYD_NOTATION_TOKEN_H

#include "board/board.h"
#include "notation/text.h"

/* What a cell holds, other than a tile's number or 0 for the blank. */
enum { STRAY = -1 };

typedef enum {
    TOKEN_END,
    TOKEN_CELL, /* a number, a mark for the blank, or a run of packed tiles; quoted or not */
    TOKEN_WORD,
    TOKEN_SIZE, /* 4x3 */
    TOKEN_STRING,
    TOKEN_SEPARATOR,
    TOKEN_LABEL_END, /* a colon or an equals sign */
    TOKEN_OPEN,
    TOKEN_CLOSE
} TokenKind;

/* From the most tightly binding to the least, as a rule. */
typedef enum {
    BY_SPACE,
    BY_COMMA,
    BY_TAB,
    BY_LINE,
    BY_BAR,
    BY_SEMICOLON,
    BY_SLASH,
    SEPARATORS
} Separator;

typedef struct {
    TokenKind kind;
    int value;  /* of a cell; or the Separator */
    Shape size; /* of TOKEN_SIZE */
    Text text;  /* without its quotes */
} Token;

/* `end` points at a NUL or a quote. A copy looks ahead. */
typedef struct {
    const char *start, *at, *end;
    bool unpaired[2]; /* no further double or single quote is closed */
} Scanner;

static inline Scanner scanner_of(Text text) {
    return (Scanner){text.start, text.start, text.start + text.size, {false, false}};
}

Token scan_token(Scanner *scanner);

/* The tile that a character stands for among `count` packed ones: 0-9, then a-z. Else STRAY. */
int packed_tile(char symbol, size_t count);

/* Whether `text` is, or is a slip or two away from, a whole board with a character for a tile. */
bool looks_packed(Text text);

#endif
