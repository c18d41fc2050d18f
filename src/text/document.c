#include "text/document.h"

#include <stdio.h>

enum {
    MAX_LINE = MAX_LINE_MIB << 20,
    CHUNK = 1 << 16,
    LONGEST_STATE = 1 << 20, /* a longer list holds many */
    MOST_QUOTED_LINES = 256,
    LONGEST_REMNANT = 1024 /* of a list whose brackets closed too soon */
};

size_t line_at(LineCounter *counter, const char *place) {
    while (counter->at < place) counter->line += *counter->at++ == '\n';
    while (counter->at > place) counter->line -= *--counter->at == '\n';
    return counter->line;
}

static Text unread(const Document *document) {
    Text all = buffer_text(&document->text);
    return text_from(all, all.start + document->start);
}

static void pass(Document *document, const char *to) {
    Text passed = text_between(unread(document).start, to);
    for (size_t i = 0; i < passed.size; i++) document->lines_before += passed.start[i] == '\n';
    if (passed.size) document->amid_line = to[-1] != '\n';
    document->start += passed.size;
    document->parser.at -= passed.size;
}

/* The end of the line that the unread text starts in; NULL if it has not come. */
static const char *find_line_end(Document *document) {
    Text all = buffer_text(&document->text);
    if (document->line_end < document->start) document->line_end = document->start;
    const char *end = memchr(all.start + document->line_end, '\n', all.size - document->line_end);
    document->line_end = end ? (size_t)(end - all.start) : all.size;
    return end;
}

static void report(Document *document, const Error *error) {
    Text text = unread(document);
    text.size = strcspn(text.start, "\n");
    document->handler->error(document->context, document->lines_before + 1, text, error);
}

/* ---- Lines ---- */

static bool is_border(Text line) {
    if (!text_is_all(line, " \t-=+|:_")) return false;
    for (size_t i = 1; i < line.size; i++)
        if (is_among(line.start[i - 1], "-=") && is_among(line.start[i], "-=+|:")) return true;
    return false;
}

static bool is_comment(Text line) {
    const char *at = text_trim(line, " \t").start;
    return (*at == '#' && !is_digit(at[1]) && at[1] != ',') || strncmp(at, "//", 2) == 0;
}

/* A header is a title unless the next row fits it. After an empty line, so must the next. */
static bool take_row(Document *document, size_t number, Text line) {
    Buffer json = {0};
    Error error;
    bool fits = header_apply(&document->header, line, &json, &error);
    bool resumes = document->table == AFTER_TABLE && text_has(line, document->header.separator);
    bool taken = fits || resumes || document->table == IN_TABLE || csv_open_quote(line) ||
                 strcmp(error.code, "row") != 0;
    document->failed |= json.failed;
    document->table = taken ? IN_TABLE : NO_HEADER;
    if (fits && !json.failed)
        document->handler->value(document->context, number, text_of(""),
                                 json_value(buffer_text(&json)), text_of(""));
    if (taken && !fits) document->handler->error(document->context, number, text_of(""), &error);
    buffer_free(&json);
    return taken;
}

static void take_line(Document *document, size_t number, Text line) {
    if (is_border(line)) return;
    bool empty = text_is_all(line, " \t,;|\"`");
    if (empty && document->table == IN_TABLE) document->table = AFTER_TABLE;
    if (!empty && !is_comment(line)) {
        if (document->table != IN_TABLE &&
            header_read(&document->header, line, document->handler->numbers)) {
            document->failed |= document->header.names.failed;
            document->table = UNDER_HEADER;
            return;
        }
        if (document->table != NO_HEADER && take_row(document, number, line)) return;
    }
    document->handler->line(document->context, number, empty ? text_of("") : line);
}

static void take_html(Document *document, Text line) {
    Html *html = &document->html;
    while (html_next(html, &line, document->lines_before + 1)) {
        take_line(document, html->line, buffer_text(&html->text));
        buffer_drop(&html->text, html->text.size);
    }
    document->failed |= html->text.failed;
}

/* Where the row ends if a quoted field goes on in later lines, else where `line` does; NULL if that
 * is not yet known. */
static const char *find_row_end(const Document *document, Text line) {
    const char *all_end = text_end(unread(document)), *end = text_end(line);
    const char *open = is_comment(line) ? NULL : csv_open_quote(line);
    for (int lines = 0; open; lines++) {
        const char *next = memchr(end + 1, '\n', (size_t)(all_end - end - 1));
        bool too_far = lines == MOST_QUOTED_LINES || (next ? next : all_end) - open > LONGEST_STATE;
        if (too_far || !next) return too_far || document->ended ? text_end(line) : NULL;
        const char *close = csv_closing_quote(end, next);
        end = next;
        if (close && !is_among(close[1], ",;\t\n")) return text_end(line);
        if (close) open = csv_open_quote(text_between(close + 1, end));
    }
    return end;
}

/* ---- Values ---- */

static bool begin_value(Document *document, const char *start) {
    document->value_start = (size_t)(start - unread(document).start);
    document->parser.at = document->value_start;
    document->parser.depth = 0;
    document->parser.levels[0] = (struct JsonLevel){0};
    document->place = IN_VALUE;
    return true;
}

static const char *find_value(const Document *document, Text line) {
    Text all = text_trim(line, " \t");
    if (document->html.in_row || (document->table != NO_HEADER && !is_among(*all.start, "[{")))
        return NULL;
    if (*all.start == '"' && text_has(all, '\\') && json_value(all).text.size == all.size)
        return all.start;
    return json_find(line, document->handler->numbers);
}

static bool abandon_value(Document *document, Error *error) {
    Text text = unread(document);
    LineCounter counter = {text.start, document->lines_before + 1};
    size_t line = line_at(&counter, text.start + document->parser.at);
    if (document->place == IN_ITEMS) {
        const char *item = text_trim(text, " \t\n,").start, *margin = item;
        while (margin > text.start && margin[-1] != '\n') margin--;
        if (margin > text.start) document->indent = (size_t)(item - margin);
        pass(document, item < text_end(text) ? item : text.start);
    }
    size_t length = strlen(error->message);
    if (line > document->lines_before + 1 && text.start + document->parser.at < text_end(text))
        snprintf(error->message + length, sizeof error->message - length, ", on line %zu", line);
    report(document, error);
    document->place = BETWEEN_VALUES;
    document->skips_line = document->skips_indented = true;
    return true;
}

/* An object is never a part of a state, so it need not wait for the rest of its list. */
static void hand_over_items(Document *document) {
    Text text = {unread(document).start, document->parser.at};
    JsonItems items = {.rest = text, .after_item = document->place == IN_ITEMS};
    if (document->place == IN_VALUE) {
        if (text_last(text) != '}' && text.size < LONGEST_STATE) return;
        items.rest = text_from(text, text.start + document->value_start + 1);
        if (text.size < LONGEST_STATE && *text_trim(items.rest, " \t\n").start != '{') return;
        if (document->value_start)
            document->handler->line(document->context, document->lines_before + 1,
                                    (Text){text.start, document->value_start});
    }
    for (document->place = IN_ITEMS; json_next(&items);) {
        pass(document, items.item.text.start);
        document->handler->value(document->context, document->lines_before + 1, text_of(""),
                                 items.item, text_of(""));
    }
    pass(document, text_end(text));
}

static bool read_value(Document *document) {
    Error error;
    JsonStatus status = json_parse(&document->parser, unread(document), &error);
    if (status == JSON_FAILED) return abandon_value(document, &error);
    if ((status == JSON_MORE ? unread(document).size : document->parser.at) > MAX_LINE) {
        fail_input(&error, "too-long", "this list or object is longer than %d MiB", MAX_LINE_MIB);
        return abandon_value(document, &error);
    }
    if (status == JSON_MORE && !document->ended) return false;
    if (status == JSON_MORE) {
        fail_input(&error, "unclosed", "'%c' is never closed", document->parser.levels->opener);
        return abandon_value(document, &error);
    }
    if (status == JSON_ITEM) {
        hand_over_items(document);
    } else if (document->place == IN_ITEMS) {
        document->parser.at--; /* to the closing bracket */
        hand_over_items(document);
        pass(document, unread(document).start + 1);
        document->place = BETWEEN_VALUES;
    } else {
        document->place = AFTER_VALUE;
    }
    return true;
}

/* Whether another value follows on the line, and not a method, a call's argument or a remnant. */
static bool has_next_value(const Document *document, Text rest) {
    bool is_remnant = rest.size < LONGEST_REMNANT && text_last(text_trim(rest, " ")) != '}' &&
                      text_count(rest, "]}") > text_count(rest, "[{");
    if (*rest.start == '.' || is_remnant) return false;
    const char *next = json_find(rest, document->handler->numbers);
    return next && (*next != '(' || !text_has(text_between(rest.start, next), '('));
}

/* What follows on the line goes with the value, unless another value is there. */
static bool end_value(Document *document) {
    Text text = unread(document), before = {text.start, document->value_start};
    const char *after = text.start + document->parser.at, *end = find_line_end(document);
    if (end && end < after) end = memchr(after, '\n', text_from(text, after).size);
    if (!end && text_from(text, after).size <= LONGEST_STATE) return false;
    bool another = !end || has_next_value(document, text_between(after, end));
    document->handler->value(document->context, document->lines_before + 1, before,
                             json_value(text_between(text_end(before), after)),
                             another ? text_of("") : text_between(after, end));
    pass(document, another ? after : end + 1);
    document->place = BETWEEN_VALUES;
    return true;
}

/* ---- The stream ---- */

/* What is left of a value that broke off: indented lines of code, and closing brackets. */
static bool is_skipped(Document *document, Text line) {
    if (document->amid_line) return false;
    size_t indent = strspn(line.start, " \t");
    bool is_code =
        document->skips_indented && (text_count(line, "\",[]{}") || text_numbers(line) < 2);
    document->skips_indented &=
        (indent > document->indent && is_code) || is_among(line.start[indent], "]})");
    if (!document->skips_indented) document->indent = indent;
    return document->skips_indented;
}

static bool read_line(Document *document) {
    const char *end = find_line_end(document);
    Text line = text_between(unread(document).start, end ? end : text_end(unread(document)));
    if (!end && !document->skips_line && line.size < LONGEST_STATE) return false;
    Error error;
    if (!document->skips_line && !is_skipped(document, line)) {
        const char *value = find_value(document, line);
        if (!document->amid_line && end && text_has(line, NOT_TEXT)) {
            check_decoded(line, &error);
            report(document, &error);
        } else if (value && (end || is_among(*value, "[{"))) {
            return begin_value(document, value);
        } else if (line.size > MAX_LINE) {
            fail_input(&error, "too-long", "the line is longer than %d MiB", MAX_LINE_MIB);
            report(document, &error);
        } else if (!end || !(end = find_row_end(document, line))) {
            return false;
        } else if (html_wants(&document->html, line)) {
            take_html(document, text_between(line.start, end));
        } else {
            take_line(document, document->lines_before + 1, text_between(line.start, end));
        }
    }
    document->skips_line = !end;
    pass(document, end ? end + 1 : text_end(line));
    return end;
}

static bool read_all(Document *document) {
    static bool (*const steps[])(Document *) = {[BETWEEN_VALUES] = read_line,
                                                [IN_VALUE] = read_value,
                                                [IN_ITEMS] = read_value,
                                                [AFTER_VALUE] = end_value};
    while (!document->failed && !document->text.failed && steps[document->place](document))
        continue;
    buffer_drop(&document->text, document->start);
    document->line_end =
        document->line_end > document->start ? document->line_end - document->start : 0;
    document->start = 0;
    return !document->failed && !document->text.failed;
}

bool document_feed(Document *document, const void *bytes, size_t size) {
    for (size_t done = 0; done < size; done += CHUNK) {
        Text chunk = {(const char *)bytes + done, size - done < CHUNK ? size - done : CHUNK};
        decode(&document->decoder, chunk, false, &document->text);
        if (!read_all(document)) return false;
    }
    return true;
}

bool document_end(Document *document) {
    decode(&document->decoder, text_of(""), true, &document->text);
    if (document->text.size || document->amid_line) buffer_put(&document->text, '\n');
    document->ended = true;
    if (read_all(document) && document->html.in_row) take_html(document, text_of("</table>"));
    return !document->failed && !document->text.failed;
}

void document_free(Document *document) {
    decoder_free(&document->decoder);
    buffer_free(&document->text);
    buffer_free(&document->header.names);
    buffer_free(&document->html.text);
}
