#include "notation/markup.h"

#include <string.h>

/* Other words in angle brackets may be a cell, as <NA> is, or hold a board, as <Node 1 2 3 0> does.
 */
static const char known_tags[] =
    "table caption thead tbody tfoot tr td th br b i em strong span a p div pre code";

static bool starts_with(const char *at, const char *end, const char *prefix) {
    size_t size = strlen(prefix);
    return (size_t)(end - at) >= size && text_among((Text){at, size}, prefix);
}

static bool is_empty_cell(const char *at, const char *end) {
    while (at < end && *at == ' ') at++;
    return starts_with(at, end, "</td") || starts_with(at, end, "</th");
}

static const char *next_angle(const char *at, const char *end) {
    while (at < end && *at != '<' && *at != '>') at++;
    return at;
}

bool read_tag(Text rest, Token *token) {
    const char *end = rest.start + rest.size, *at = next_angle(rest.start + 1, end);
    if (at == end || *at++ != '>') return false;
    bool closes = rest.start[1] == '/';
    Text name = {rest.start + 1 + closes, 0};
    while (is_letter(name.start[name.size])) name.size++;
    if (!name.size || !text_among(name, known_tags)) return false;
    *token = (Token){.kind = TOKEN_SEPARATOR, .value = BY_SPACE};
    if (text_among(name, "table tr")) token->kind = closes ? TOKEN_CLOSE : TOKEN_OPEN;
    if (text_among(name, "br")) token->value = BY_SLASH;
    if (!closes && text_among(name, "caption")) at = next_angle(at, end);
    if (!closes && text_among(name, "td th")) {
        if (starts_with(at, end, "&nbsp;")) at += strlen("&nbsp;");
        if (is_empty_cell(at, end)) *token = (Token){.kind = TOKEN_CELL, .value = 0};
    }
    token->text = (Text){rest.start, (size_t)(at - rest.start)};
    return true;
}
