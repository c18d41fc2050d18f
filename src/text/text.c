#include "text/text.h"

#include <limits.h>
#include <stdlib.h>

Text text_trim(Text text, const char *set) {
    const char *start = text.start, *end = text_end(text);
    while (start < end && is_among(*start, set)) start++;
    while (start < end && is_among(end[-1], set)) end--;
    return text_between(start, end);
}

size_t text_count(Text text, const char *set) {
    bool among[UCHAR_MAX + 1] = {false};
    for (; *set; set++) among[(unsigned char)*set] = true;
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++) count += among[(unsigned char)text.start[i]];
    return count;
}

size_t text_digits(Text text) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++) count += is_digit(text.start[i]);
    return count;
}

size_t text_numbers(Text text) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        count += is_digit(text.start[i]) && !(i && is_digit(text.start[i - 1]));
    return count;
}

size_t count_numbers_up_to(Text text, size_t most) {
    size_t count = 0;
    for (const char *at = text.start; at < text_end(text); at++)
        if (is_digit(*at)) count += (size_t)scan_number(&at) <= most;
    return count;
}

Text text_word(Text *rest, const char *breaks) {
    const char *start = rest->start, *end = text_end(*rest);
    while (start < end && !is_digit(*start) && is_among(*start, breaks)) start++;
    const char *at = start;
    while (at < end && (is_digit(*at) || !is_among(*at, breaks))) at++;
    *rest = text_between(at, end);
    return text_between(start, at);
}

bool text_among(Text text, const char *words) {
    char word[32] = "";
    if (!text.size || text.size >= sizeof word || text_has(text, ' ')) return false;
    for (size_t i = 0; i < text.size; i++) word[i] = (char)to_lower(text.start[i]);
    for (const char *at = words; (at = strstr(at, word)); at++)
        if ((at == words || at[-1] == ' ') && at[text.size] <= ' ') return true;
    return false;
}

Excerpt excerpt(Text text) {
    Excerpt shown = {{0}};
    size_t capacity = sizeof shown.text - sizeof "...";
    for (size_t i = 0; i < text.size && i < capacity; i++) {
        shown.text[i] = text.start[i];
        if (shown.text[i] < ' ' || shown.text[i] > '~') shown.text[i] = '?';
    }
    if (text.size > capacity) memcpy(shown.text + capacity, "...", sizeof "...");
    return shown;
}

/* RFC 3629, section 3. */
size_t scan_utf8(const char *at, unsigned *code) {
    static const unsigned lowest[] = {0, 0, 0x80, 0x800, 0x10000};
    *code = (unsigned char)*at;
    if (*code < 0xC0 || *code > 0xF4) return *code < 0x80;
    size_t size = *code < 0xE0 ? 2 : *code < 0xF0 ? 3 : 4;
    *code &= 0x7FU >> size;
    for (size_t i = 1; i < size; i++) {
        if ((at[i] & 0xC0) != 0x80) return 0;
        *code = *code << 6 | ((unsigned char)at[i] & 0x3FU);
    }
    bool surrogate = *code >= 0xD800 && *code <= 0xDFFF;
    return *code < lowest[size] || *code > 0x10FFFF || surrogate ? 0 : size;
}

/* The digits from `at` to `end`, of which the first `whole` come before the point. */
static int digits_value(const char *at, const char *end, ptrdiff_t whole) {
    int value = 0;
    for (; at < end || (whole > 0 && value && value < HUGE_NUMBER); whole--) {
        at += at < end && *at == '.';
        int digit = at < end ? *at++ - '0' : 0;
        if (whole <= 0 && digit) return NOT_WHOLE;
        if (whole > 0) value = value < HUGE_NUMBER / 10 ? value * 10 + digit : HUGE_NUMBER;
    }
    return value;
}

bool read_number(Text text, int *value) {
    const char *first = text.start + is_among(*text.start, "+-"), *at = first;
    if (!text.size || !is_digit(*at)) return false;
    while (at < text_end(text) && is_digit(*at)) at++;
    ptrdiff_t whole = at - first;
    at += at < text_end(text) && *at == '.';
    while (at < text_end(text) && is_digit(*at)) at++;
    const char *last = at;
    if (at < text_end(text) && to_lower(*at) == 'e') {
        ptrdiff_t sign = at[1] == '-' ? -1 : 1;
        at += 1 + is_among(at[1], "+-");
        if (!is_digit(*at)) return false;
        whole += sign * scan_number(&at);
    }
    if (at != text_end(text)) return false;
    *value = digits_value(first, last, whole);
    if (*text.start == '-' && *value != NOT_WHOLE) *value = -*value;
    return true;
}

char *put_number(char *out, uint64_t number) {
    char *end = out + 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10) end++;
    for (char *at = end; at > out; number /= 10) *--at = (char)('0' + number % 10);
    return end;
}

void buffer_add(Buffer *buffer, Text text) {
    if (buffer->failed) return;
    if (text.size >= buffer->capacity - buffer->size) {
        size_t capacity = buffer->size + buffer->size / 2 + text.size + 128;
        char *bytes = realloc(buffer->bytes, capacity);
        buffer->failed = !bytes;
        if (!bytes) return;
        buffer->bytes = bytes;
        buffer->capacity = capacity;
    }
    memcpy(buffer->bytes + buffer->size, text.start, text.size);
    buffer->size += text.size;
    buffer->bytes[buffer->size] = '\0';
}

void buffer_put(Buffer *buffer, char c) {
    buffer_add(buffer, (Text){&c, 1});
}

void buffer_put_utf8(Buffer *buffer, unsigned code) {
    static const unsigned char leads[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    buffer_put(buffer, (char)(leads[more] | code >> 6 * more));
    while (more--) buffer_put(buffer, (char)(0x80 | (code >> 6 * more & 0x3F)));
}

void buffer_drop(Buffer *buffer, size_t count) {
    if (!count) return;
    buffer->size -= count;
    memmove(buffer->bytes, buffer->bytes + count, buffer->size + 1);
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
