#include "output/format_number.h"

#include <stdio.h>
#include <string.h>

NumberText format_count(double count) {
    char digits[24];
    snprintf(digits, sizeof digits, "%.0f", count);
    NumberText formatted = {""};
    char *end = formatted.text;
    for (size_t i = 0, length = strlen(digits); i < length; i++) {
        if (i && (length - i) % 3 == 0) *end++ = ',';
        *end++ = digits[i];
    }
    return formatted;
}

NumberText format_bytes(double bytes) {
    static const char *const units[] = {"bytes", "KiB", "MiB", "GiB", "TiB"};
    size_t unit = 0;
    for (; bytes >= 1024 && unit + 1 < sizeof units / sizeof *units; unit++) bytes /= 1024;
    NumberText formatted;
    snprintf(formatted.text, sizeof formatted.text, "%.*f %s", unit && bytes < 10, bytes,
             units[unit]);
    return formatted;
}

NumberText format_time(double seconds) {
    double amount = seconds < 1 ? seconds * 1000 : seconds;
    int decimals = amount < 0.1 ? 3 : amount < 10 ? 2 : 0;
    NumberText formatted;
    snprintf(formatted.text, sizeof formatted.text, "%.*f %s", decimals, amount,
             seconds < 1 ? "ms" : "s");
    return formatted;
}
