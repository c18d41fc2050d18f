/* Text that grows as it is written. A failure to grow is remembered, so callers check once. */
#ifndef LOYD_CLI_TEXT_H
#define LOYD_CLI_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

/* To GCC, "printf" means the formats of the target's own library, which may lack C99's. */
#ifdef __clang__
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#endif

/* {0} is empty. */
typedef struct {
    char *bytes;
    size_t length, capacity;
    bool failed;
} Text;

/* Makes room for `size` more bytes and a NUL; returns where they go, or NULL. */
char *text_reserve(Text *text, size_t size);

void text_add(Text *text, const void *bytes, size_t size);
void text_add_string(Text *text, const char *string);
void text_format(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_vformat(Text *text, const char *format, va_list values) PRINTF_LIKE(2, 0);

/* For text that came from outside. The first writes control characters and bytes that are not UTF-8
 * as \xNN, so that no terminal acts on them; the second writes a JSON string. */
void text_add_visibly(Text *text, const char *foreign);
void text_add_json(Text *text, const char *foreign);

/* Never NULL. */
const char *text_string(Text *text);

void text_free(Text *text);

#endif
