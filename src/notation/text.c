#include "notation/text.h"

#include <string.h>

bool text_among(Text text, const char *words) {
    while (*words) {
        size_t size = 0, same = 0;
        while (words[size] && words[size] != ' ') size++;
        if (size == text.size) {
            while (same < size && to_lower(text.start[same]) == words[same]) same++;
            if (same == size) return true;
        }
        words += size + (words[size] == ' ');
    }
    return false;
}

Excerpt excerpt(Text text) {
    Excerpt shown = {{0}};
    size_t room = sizeof shown.text - sizeof "...";
    for (size_t i = 0; i < text.size && i < room; i++) {
        shown.text[i] = text.start[i];
        if (shown.text[i] < ' ' || shown.text[i] > '~') shown.text[i] = '?';
    }
    if (text.size > room) memcpy(shown.text + room, "...", sizeof "...");
    return shown;
}

char *put_number(char *out, size_t number) {
    char *end = out + 1;
    for (size_t rest = number; rest >= 10; rest /= 10) end++;
    for (char *at = end; at > out; number /= 10) *--at = (char)('0' + number % 10);
    return end;
}
