/* Small helpers for text that are the same in every locale. */
#ifndef LOYD_NOTATION_TEXT_H
#define LOYD_NOTATION_TEXT_H

#include <stdbool.h>
#include <stddef.h>

/* Bytes that belong to someone else. */
typedef struct {
    const char *start;
    size_t size;
} Text;

/* A user's words made fit for a message: short, and all printable ASCII. */
typedef struct {
    char text[28];
} Excerpt;

/* Larger numbers read as this one, which is too large for any purpose. */
enum { HUGE_NUMBER = 1000000000, MAX_DIGITS = 20 };

static inline bool is_digit(int c) {
    return c >= '0' && c <= '9';
}

static inline int to_lower(int c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static inline bool is_letter(int c) {
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

/* Whether `text` is, in either case, one of the lower-case words that spaces part in `words`. */
bool text_among(Text text, const char *words);

Excerpt excerpt(Text text);

/* Reads the digits at `*at`, which some other byte must follow, and steps past them. */
static inline int scan_number(const char **at) {
    int value = 0;
    for (; is_digit(**at); ++*at)
        value = value < HUGE_NUMBER / 10 ? value * 10 + (**at - '0') : HUGE_NUMBER;
    return value;
}

/* Writes at most MAX_DIGITS bytes and no NUL; returns their end. */
char *put_number(char *out, size_t number);

#endif
