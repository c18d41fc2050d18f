#include "text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_LINE = 256 };

char *text_reserve(Text *text, size_t size) {
    if (text->failed) return NULL;
    if (size >= text->capacity - text->length) {
        size_t capacity = text->length + text->length / 2 + size + USUAL_LINE;
        char *bytes = realloc(text->bytes, capacity);
        text->failed = !bytes;
        if (!bytes) return NULL;
        text->bytes = bytes;
        text->capacity = capacity;
    }
    return text->bytes + text->length;
}

void text_add(Text *text, const void *bytes, size_t size) {
    char *end = text_reserve(text, size);
    if (!end) return;
    memcpy(end, bytes, size);
    text->length += size;
}

void text_add_string(Text *text, const char *string) {
    text_add(text, string, strlen(string));
}

void text_vformat(Text *text, const char *format, va_list values) {
    if (!strchr(format, '%')) { /* printf is slow to start */
        text_add_string(text, format);
        return;
    }
    va_list again;
    va_copy(again, values);
    char *end = text_reserve(text, USUAL_LINE);
    int size = end ? vsnprintf(end, USUAL_LINE + 1, format, values) : 0;
    if (size > USUAL_LINE) {
        end = text_reserve(text, (size_t)size);
        if (end) vsnprintf(end, (size_t)size + 1, format, again);
    }
    va_end(again);
    if (end && size > 0) text->length += (size_t)size;
}

void text_format(Text *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    text_vformat(text, format, values);
    va_end(values);
}

/* The bytes of the character at `start`; 0 for a control character, or if it is not UTF-8. */
static size_t printable_length(const char *start) {
    static const unsigned lowest[] = {0, 0, 0xA0, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)start;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4) return bytes[0] >= ' ' && bytes[0] <= '~';
    size_t length = bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    unsigned code = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return 0;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < lowest[length] || code > 0x10FFFF || surrogate ? 0 : length;
}

void text_add_visibly(Text *text, const char *foreign) {
    while (*foreign) {
        const char *start = foreign;
        for (size_t length = 0; (length = printable_length(foreign)) != 0;) foreign += length;
        text_add(text, start, (size_t)(foreign - start));
        if (*foreign) text_format(text, "\\x%02x", (unsigned char)*foreign++);
    }
}

void text_add_json(Text *text, const char *foreign) {
    text_add(text, "\"", 1);
    while (*foreign) {
        unsigned byte = (unsigned char)*foreign;
        size_t length = printable_length(foreign);
        if (byte == '"' || byte == '\\') text_add(text, "\\", 1);
        text_add(text, foreign, length);
        if (!length) text_format(text, "\\u%04x", byte < 0x80 ? byte : 0xFFFD);
        foreign += length ? length : 1;
    }
    text_add(text, "\"", 1);
}

const char *text_string(Text *text) {
    char *end = text_reserve(text, 0);
    if (!end) return "";
    *end = '\0';
    return text->bytes;
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}
