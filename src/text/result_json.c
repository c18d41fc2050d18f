/* Results as JSON: valid whatever bytes their text holds, and the same in every locale. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "text/result.h"
#include "text/result_value.h"
#include "text/text.h"

enum { MILLION = 1000000 };

/* `length` goes on counting when the buffer is full. */
typedef struct {
    char *buffer;
    size_t capacity, length;
} Writer;

static void put_bytes(Writer *out, const void *bytes, size_t size) {
    if (out->length < out->capacity) {
        size_t left = out->capacity - out->length;
        memcpy(out->buffer + out->length, bytes, size < left ? size : left);
    }
    out->length += size;
}

static void put_char(Writer *out, char c) {
    if (out->length < out->capacity) out->buffer[out->length] = c;
    out->length++;
}

static void put(Writer *out, const char *text) {
    put_bytes(out, text, strlen(text));
}

static void put_digits(Writer *out, uint64_t number) {
    char digits[MAX_DIGITS];
    put_bytes(out, digits, (size_t)(put_number(digits, number) - digits));
}

static void put_integer(Writer *out, int64_t number) {
    if (number < 0) put_char(out, '-');
    put_digits(out, number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
}

static void put_millionths(Writer *out, uint64_t millionths) {
    put_digits(out, millionths / MILLION);
    if (millionths % MILLION) put_char(out, '.');
    for (uint64_t unit = MILLION; millionths % unit; unit /= 10)
        put_char(out, (char)('0' + millionths % unit / (unit / 10)));
}

static void put_real(Writer *out, double number) {
    double size = number < 0 ? -number : number;
    if (!isfinite(number)) {
        put(out, "null");
    } else if (size < 1e12) {
        if (number < 0) put_char(out, '-');
        put_millionths(out, ((uint64_t)(2 * size * MILLION) + 1) / 2);
    } else {
        char whole[320]; /* without a decimal point, printf is the same in every locale */
        snprintf(whole, sizeof whole, "%.0f", number);
        put(out, whole);
    }
}

static void put_hex(Writer *out, unsigned byte) {
    put_char(out, "0123456789abcdef"[byte >> 4]);
    put_char(out, "0123456789abcdef"[byte & 15]);
}

static void put_hex_string(Writer *out, const unsigned char *bytes, size_t size) {
    put_char(out, '"');
    for (size_t i = 0; i < size; i++) put_hex(out, bytes[i]);
    put_char(out, '"');
}

/* Returns the bytes used. DEL and the C1 controls are escaped too, for the sake of terminals. */
static size_t put_special(Writer *out, const unsigned char *text) {
    unsigned code = 0;
    size_t length = scan_utf8((const char *)text, &code);
    if (*text == '"' || *text == '\\') {
        put_char(out, '\\');
        put_char(out, (char)*text);
    } else if (length == 0) {
        put(out, "\\ufffd");
    } else if (code < 0xA0) {
        put(out, "\\u00");
        put_hex(out, code);
    } else {
        put_bytes(out, text, length);
    }
    return length ? length : 1;
}

static void put_string(Writer *out, const char *string) {
    put_char(out, '"');
    for (const unsigned char *text = (const unsigned char *)string; *text;) {
        size_t plain = 0;
        while (is_plain(text[plain])) plain++;
        put_bytes(out, text, plain);
        text += plain;
        if (*text) text += put_special(out, text);
    }
    put_char(out, '"');
}

static void put_value(Writer *out, const Result *value);

static void put_items(Writer *out, const Result *value, const char *brackets) {
    put_char(out, brackets[0]);
    for (size_t i = 0; i < value->count; i++) {
        if (i) put_char(out, ',');
        if (value->kind == VALUE_RECORD) {
            put_string(out, value->items[i]->name);
            put_char(out, ':');
        }
        put_value(out, value->items[i]);
    }
    put_char(out, brackets[1]);
}

static void put_value(Writer *out, const Result *value) {
    switch (value->kind) {
    case VALUE_INTEGER: put_integer(out, value->integer); break;
    case VALUE_REAL: put_real(out, value->real); break;
    case VALUE_TRUTH: put(out, value->integer ? "true" : "false"); break;
    case VALUE_TEXT: put_string(out, value->text); break;
    case VALUE_BYTES: put_hex_string(out, value->bytes, value->size); break;
    case VALUE_LIST: put_items(out, value, "[]"); break;
    case VALUE_RECORD: put_items(out, value, "{}"); break;
    }
}

size_t loyd_json(const loyd_result *result, char *buffer, size_t size) {
    Writer out = {buffer, size ? size - 1 : 0, 0};
    if (result) {
        put_value(&out, result);
    } else {
        put(&out, "null");
    }
    if (size) buffer[out.length < out.capacity ? out.length : out.capacity] = '\0';
    return out.length;
}
