#include "api/parse_number.h"

#include <string.h>

#include "text/text.h"

enum { MOST_DIGITS = 40, MAX_EXPONENT = 99 };

bool read_count(const char *text, uint64_t *count) {
    *count = 0;
    for (const char *c = text; *c; c++) {
        uint64_t digit = (uint64_t)(*c - '0');
        if (!is_digit(*c) || *count > (UINT64_MAX - digit) / 10) return false;
        *count = *count * 10 + digit;
    }
    return *text != '\0';
}

/* Returns what follows the number, or NULL if there is none. */
static const char *read_decimal(const char *text, double *real) {
    double whole = 0;
    double scale = 1;
    int digits = 0;
    for (bool point = false; is_digit(*text) || (*text == '.' && !point); text++) {
        if (*text == '.') {
            point = true;
            continue;
        }
        if (++digits > MOST_DIGITS) return NULL;
        whole = whole * 10 + (*text - '0');
        if (point) scale *= 10;
    }
    *real = whole / scale;
    return digits ? text : NULL;
}

bool read_real(const char *text, double *real) {
    const char *rest = read_decimal(text, real);
    if (!rest || (*rest != 'e' && *rest != 'E')) return rest && !*rest;
    bool negative = rest[1] == '-';
    uint64_t exponent = 0;
    rest += negative || rest[1] == '+' ? 2 : 1;
    if (!read_count(rest, &exponent) || exponent > MAX_EXPONENT) return false;
    double scale = 1;
    while (exponent--) scale *= 10;
    *real = negative ? *real / scale : *real * scale;
    return true;
}

bool read_bytes(const char *text, uint64_t *bytes) {
    static const char prefixes[] = "KkMmGgTt";
    double size = 0;
    const char *unit = read_decimal(text, &size);
    if (!unit) return false;
    const char *prefix = *unit ? strchr(prefixes, *unit) : NULL;
    if (prefix) {
        size *= (double)(UINT64_C(1024) << 10 * ((prefix - prefixes) / 2));
        unit += unit[1] == 'i' ? 2 : 1;
    }
    if (*unit == 'B' || *unit == 'b') unit++;
    if (*unit || size > 0x1p60) return false;
    *bytes = (uint64_t)size;
    return true;
}
