#include "text/html.h"

enum { LONGEST_TAG = 1024, LONGEST_ROW = 1 << 20 };

/* The name of the tag at `at`, and where it ends; no name if there is none. */
static Text scan_tag(const char *at, const char *end, const char **after) {
    if (*at != '<') return (Text){at, 0};
    const char *start = at + 1 + (at[1] == '/'), *stop = start;
    while (is_letter(*stop) || is_digit(*stop) || *stop == '!') stop++;
    Text name = text_between(start, stop);
    const char *close = memchr(at, '>', end - at < LONGEST_TAG ? (size_t)(end - at) : LONGEST_TAG);
    if (!close || !is_letter(name.start[*start == '!']) || text_among(name, "na"))
        return (Text){at, 0};
    *after = close + 1;
    return name;
}

bool html_wants(const Html *html, Text line) {
    const char *at = memchr(line.start, '<', line.size), *after = NULL;
    return html->in_row || (at && scan_tag(at, text_end(line), &after).size);
}

/* Whether the tag ends a line. */
static bool take_tag(Html *html, Text name) {
    bool closes = name.start[-1] == '/', ended_row = html->in_row;
    if (text_among(name, "td th") && !closes) buffer_put(&html->text, '|');
    if (text_among(name, "br") && html->in_row) buffer_put(&html->text, '/');
    if (!text_among(name, html->in_row ? "tr table" : "tr table br p div li caption")) return false;
    if (ended_row) buffer_put(&html->text, '|');
    html->in_row = text_among(name, "tr") && !closes;
    return html->text.size || text_among(name, "table");
}

bool html_next(Html *html, Text *line, size_t number) {
    if (!line->start) return false;
    for (const char *at = line->start, *end = text_end(*line), *after = NULL; at < end;
         at = after) {
        if (!html->text.size) html->line = number;
        Text name = scan_tag(at, end, &after);
        if (name.size && take_tag(html, name)) {
            *line = text_between(after, end);
            return true;
        }
        if (name.size) continue;
        bool space = strncmp(at, "&nbsp;", 6) == 0 || strncmp(at, "&#160;", 6) == 0;
        after = at + (space ? 6 : 1);
        if (!space && *at != '\t' && (html->text.size || *at != ' ')) buffer_put(&html->text, *at);
    }
    line->start = NULL;
    html->in_row &= html->text.size < LONGEST_ROW;
    return !html->in_row && html->text.size;
}
