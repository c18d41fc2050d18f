#include "text/csv.h"

#include "text/label.h"

static const char SEPARATORS[] = "\t;|,";

const char *csv_closing_quote(const char *start, const char *end) {
    for (const char *at = start + 1; at < end; at++)
        if (*at == '"' && *++at != '"') return at - 1;
    return NULL;
}

/* Notes the separators outside quotes, up to a quote that stays open. */
static const char *scan_line(Text line, bool *seen) {
    bool at_start = true;
    for (const char *at = line.start, *end = text_end(line); at < end; at++) {
        if (*at == '"' && at_start) {
            const char *close = csv_closing_quote(at, end);
            if (!close) return at;
            at = close;
        }
        if (*at == ' ') continue;
        const char *separator = is_digit(*at) ? NULL : strchr(SEPARATORS, *at);
        if (separator) seen[separator - SEPARATORS] = true;
        at_start = separator;
    }
    return NULL;
}

const char *csv_open_quote(Text line) {
    return text_has(line, '"') ? scan_line(line, (bool[sizeof SEPARATORS]){false}) : NULL;
}

Fields csv_fields(Text line) {
    bool seen[sizeof SEPARATORS] = {false};
    scan_line(line, seen);
    size_t first = 0;
    while (SEPARATORS[first] && !seen[first]) first++;
    return (Fields){.rest = line, .separator = SEPARATORS[first]};
}

bool csv_next(Fields *fields) {
    if (fields->ended) return false;
    const char *start = fields->rest.start, *end = text_end(fields->rest);
    while (start < end && *start == ' ') start++;
    const char *close = start < end && *start == '"' ? csv_closing_quote(start, end) : NULL;
    const char *stop = close ? close : start;
    while (stop < end && *stop != fields->separator) stop++;
    fields->field = text_trim(text_between(start, stop), " ");
    fields->quoted = close && close + 1 == text_end(fields->field);
    if (fields->quoted) fields->field = text_trim(text_between(start + 1, close), " ");
    fields->ended = stop == end;
    fields->rest = text_between(stop + !fields->ended, end);
    return true;
}

void csv_to_json(Text field, Buffer *json) {
    buffer_put(json, '"');
    for (const char *at = field.start; at < text_end(field);
         at += 1 + (at[0] == '"' && at[1] == '"')) {
        if (is_among(*at, "\"\\\n")) buffer_put(json, '\\');
        buffer_put(json, *(*at == '\n' ? "n" : at));
    }
    buffer_put(json, '"');
}

/* Whether two names differ only in their numbers, or are letters or numbers that count on. */
static bool follows(Text before, Text name) {
    int first = 0, second = 0;
    if (read_number(before, &first) && read_number(name, &second)) return second == first + 1;
    if (before.size == 1 && name.size == 1) return *name.start == *before.start + 1;
    const char *a = before.start, *b = name.start;
    for (; scan_number(&a), scan_number(&b), a < text_end(before) && b < text_end(name); a++, b++)
        if (*a != *b) return false;
    return a == text_end(before) && b == text_end(name) && text_numbers(before) &&
           text_numbers(name) && (is_letter(*name.start) || *name.start == '_');
}

static bool is_index(Text name) {
    return !name.size || text_among(name, "id idx index no no. n # name case row number") ||
           (name.size > 7 && text_among((Text){name.start, 7}, "unnamed"));
}

static bool is_figure(Text name) {
    return text_among(name, "len length moves depth cost distance steps optimal solution label");
}

/* Data has numbers or several short words, such as moves. */
static bool is_name(Text field) {
    return !field.size || is_index(field) ||
           (!is_digit(*field.start) && text_numbers(field) <= 2 &&
            (field.size < 3 || (field.start[1] != ' ' && field.start[2] != ' ')));
}

static void add_to_series(Header *header, Text name) {
    Series *series = header->series;
    if (series->count && series->first + series->count != header->columns) series++;
    if (!series->count) {
        bool goal =
            role_is_goal(name_role(name)) || (*name.start == 'g' && is_digit(name.start[1]));
        *series = (Series){header->columns - 1, 1, goal};
    }
    series->count += series->first + series->count == header->columns;
}

bool header_read(Header *header, Text line, bool series) {
    enum { FEWEST_CELLS = 6 };
    Fields fields = csv_fields(line);
    Header found = {.separator = fields.separator};
    size_t names = 0, numbers = 0, known = 0, indices = 0, states = 0;
    for (Text before = {"", 0}; fields.separator && csv_next(&fields); found.columns++) {
        Text name = fields.field;
        numbers += !is_name(name);
        names += name.size && is_name(name);
        known += name.size && (is_index(name) || is_figure(name));
        indices += is_index(name);
        states += is_name(name) && role_is_state(name_role(name)) && !text_numbers(name);
        if (numbers > 2 && !found.series->count) return false;
        if (series && follows(before, name)) add_to_series(&found, name);
        before = name;
    }
    if (states && !numbers && names > 1) {
        found.series[0] = found.series[1] = (Series){0};
    } else if (!found.series->count ||
               (numbers && (numbers != found.series->count || !known || known != names))) {
        return false;
    }
    size_t cells = found.series->count;
    found.only_series = cells && !found.series[1].count &&
                        (cells < FEWEST_CELLS || cells + indices == found.columns);
    found.names = header->names;
    found.names.size = 0;
    buffer_add(&found.names, line);
    *header = found;
    return true;
}

static void add_field(const Header *header, size_t column, Text name, Text field, Buffer *json) {
    const Series *series =
        header->series + (column >= header->series[1].first && header->series[1].count);
    bool inside = column - series->first < series->count;
    if (header->only_series && !inside) return;
    if (!header->only_series && (!inside || column == series->first)) {
        csv_to_json(inside ? text_of(series->is_goal ? "goal" : "board") : name, json);
        buffer_add(json, text_of(inside ? ":[" : ":"));
    }
    csv_to_json(field, json);
    if (!header->only_series && inside && column + 1 == series->first + series->count)
        buffer_put(json, ']');
    buffer_put(json, ',');
}

bool header_apply(const Header *header, Text row, Buffer *json, Error *error) {
    Fields names = {.rest = buffer_text(&header->names), .separator = header->separator};
    Fields fields = {.rest = row, .separator = header->separator};
    size_t column = 0, needed = 0, filled = 0;
    buffer_put(json, header->only_series ? '[' : '{');
    for (; csv_next(&fields); column++) {
        if (fields.field.size) filled = column + 1;
        if (!csv_next(&names)) continue;
        add_field(header, column, names.field, fields.field, json);
    }
    buffer_put(json, header->only_series ? ']' : '}');
    for (size_t rest = column; csv_next(&names); rest++)
        if (names.field.size) needed = rest + 1;
    return (!needed && filled <= header->columns) ||
           fail_input(error, "row", "this row has %zu field%s, but the header has %zu", column,
                      column == 1 ? "" : "s", header->columns);
}
