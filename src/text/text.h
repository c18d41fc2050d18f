/* Small helpers for text that are the same in every locale. */
#ifndef LOYD_TEXT_TEXT_H
#define LOYD_TEXT_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Bytes that belong to someone else. A NUL comes somewhere after them, so looking on is safe. */
typedef struct {
    const char *start;
    size_t size;
} Text;

/* Text that grows. {0} is empty, and a failure to grow is remembered. */
typedef struct {
    char *bytes;
    size_t size, capacity;
    bool failed;
} Buffer;

/* A user's words made fit for a message: short, and all printable ASCII. */
typedef struct {
    char text[28];
} Excerpt;

/* Larger numbers read as HUGE_NUMBER, which is too large for any purpose. */
enum { HUGE_NUMBER = 1000000000, NOT_WHOLE = -HUGE_NUMBER - 1, MAX_DIGITS = 20 };

static inline bool is_digit(int c) {
    return c >= '0' && c <= '9';
}

static inline int to_lower(int c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static inline bool is_letter(int c) {
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

/* ASCII that stands for itself in any string: printable, and no quote or backslash. */
static inline bool is_plain(int c) {
    return c >= ' ' && c <= '~' && c != '"' && c != '\\';
}

static inline bool is_among(char c, const char *set) {
    for (; *set; set++)
        if (*set == c) return true;
    return false;
}

static inline Text text_of(const char *string) {
    return (Text){string, strlen(string)};
}

static inline Text text_between(const char *start, const char *end) {
    return (Text){start, (size_t)(end - start)};
}

static inline const char *text_end(Text text) {
    return text.start + text.size;
}

static inline Text text_from(Text text, const char *at) {
    return text_between(at, text_end(text));
}

static inline char text_last(Text text) {
    return text.size ? text_end(text)[-1] : '\0';
}

static inline bool text_has(Text text, char c) {
    return memchr(text.start, c, text.size);
}

static inline bool text_is(Text text, const char *string) {
    return strlen(string) == text.size && memcmp(text.start, string, text.size) == 0;
}

/* Without those characters at either end. */
Text text_trim(Text text, const char *set);

static inline bool text_is_all(Text text, const char *set) {
    return !text_trim(text, set).size;
}

/* How many of its characters are in the set; are digits; start a run of digits. */
size_t text_count(Text text, const char *set);
size_t text_digits(Text text);
size_t text_numbers(Text text);
size_t count_numbers_up_to(Text text, size_t most);

/* Takes the next run of other characters than `breaks`, which has no digit; it is empty at the end.
 */
Text text_word(Text *rest, const char *breaks);

/* Whether `text` is, in either case, one of the lower-case words that spaces part in `words`. */
bool text_among(Text text, const char *words);

Excerpt excerpt(Text text);

/* The bytes of the UTF-8 character at `at`, and its `code`; 0 if there is none. */
size_t scan_utf8(const char *at, unsigned *code);

/* UTF-16 writes a character above U+FFFF as a high and a low surrogate. */
static inline bool is_high_surrogate(unsigned unit) {
    return unit >= 0xD800 && unit < 0xDC00;
}

static inline bool is_low_surrogate(unsigned unit) {
    return unit >= 0xDC00 && unit < 0xE000;
}

static inline unsigned join_surrogates(unsigned high, unsigned low) {
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

/* Reads the digits at `*at` and steps past them. */
static inline int scan_number(const char **at) {
    int value = 0;
    for (; is_digit(**at); ++*at)
        value = value < HUGE_NUMBER / 10 ? value * 10 + (**at - '0') : HUGE_NUMBER;
    return value;
}

/* Whether all of `text` is a number, such as 7, 7.0 or 70e-1. A fraction gives NOT_WHOLE. */
bool read_number(Text text, int *value);

/* Writes at most MAX_DIGITS bytes and no NUL; returns their end. */
char *put_number(char *out, uint64_t number);

/* Likewise writes no NUL. */
static inline char *put_text(char *out, Text text) {
    return (char *)memcpy(out, text.start, text.size) + text.size;
}

void buffer_add(Buffer *buffer, Text text);
void buffer_put(Buffer *buffer, char c);
void buffer_put_utf8(Buffer *buffer, unsigned code);
void buffer_drop(Buffer *buffer, size_t count); /* from the front */
void buffer_free(Buffer *buffer);

static inline Text buffer_text(const Buffer *buffer) {
    return (Text){buffer->bytes ? buffer->bytes : "", buffer->size};
}

#endif
