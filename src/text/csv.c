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
    for (const char *at = field.start; at < text_end(field); at++) {
        if (is_among(*at, "\"\\\n")) buffer_put(json, '\\');
        buffer_put(json, *at == '\n' ? 'n' : *at);
        if (at[0] == '"' && at[1] == '"') at++;
    }
    buffer_put(json, '"');
}

/* 1 for letters or numbers that count on. For names that differ only in their numbers, as t1 and t2
 * do, 1 if those rise and -1 if not. Else 0. */
static int series_step(Text before, Text name) {
    int first = 0, second = 0, step = 0;
    if (read_number(before, &first) && read_number(name, &second)) return second == first + 1;
    if (before.size == 1 && name.size == 1) return *name.start == *before.start + 1;
    if (!is_letter(*name.start) && *name.start != '_') return 0;
    if (!text_digits(before) || !text_digits(name)) return 0;
    for (const char *a = before.start, *b = name.start;; a++, b++) {
        int rise = scan_number(&b) - scan_number(&a);
        if (!step) step = rise;
        if (a == text_end(before) && b == text_end(name)) return step > 0 ? 1 : -1;
        if (a >= text_end(before) || b >= text_end(name) || *a != *b) return 0;
    }
}

static bool is_index(Text name) {
    return !name.size || text_among(name, "id idx index no no. n # name case row number") ||
           text_among(text_word(&name, ":"), "unnamed"); /* as pandas calls it */
}

static bool is_figure(Text name) {
    return text_among(name, "len length moves depth cost distance steps optimal solution label");
}

/* Data has numbers or several short words, such as moves. */
static bool is_name(Text field) {
    bool short_words = field.size > 2 && text_has((Text){field.start + 1, 2}, ' ');
    return is_index(field) || (!is_digit(*field.start) && text_numbers(field) <= 2 && !short_words);
}

/* The first series takes the column if it ends there; else the second, if it is new or does. */
static void add_to_series(Header *header, Text name, int step) {
    Series *series = header->series;
    if (series->count && series->first + series->count != header->columns) series++;
    bool is_goal = role_is_goal(name_role(name)) || (*name.start == 'g' && is_digit(name.start[1]));
    if (!series->count) *series = (Series){header->columns - 1, 1, is_goal};
    series->count += series->first + series->count == header->columns;
    header->unordered |= step < 0;
}

bool header_read(Header *header, Text line, bool series) {
    enum { FEWEST_CELLS = 6 }; /* fewer columns are a grid's */
    Fields fields = csv_fields(line);
    Header found = {header->names, .separator = fields.separator};
    size_t names = 0, numbers = 0, known = 0, indices = 0, states = 0;
    for (Text before = {"", 0}; fields.separator && csv_next(&fields); found.columns++) {
        Text name = fields.field;
        bool is_data = is_digit(*name.start) ? name.size : !is_name(name);
        numbers += is_data;
        if (numbers > 2 && !found.series->count) return false;
        indices += !is_data && is_index(name);
        if (name.size && !is_data) {
            names++;
            known += is_index(name) || is_figure(name);
            states += role_is_state(name_role(name)) && !text_digits(name);
        }
        if (name.size) found.needed = found.columns + 1;
        int step = series ? series_step(before, name) : 0;
        if (step) add_to_series(&found, name, step);
        before = name;
    }
    if (states && !numbers && names > 1) found.series[0] = found.series[1] = (Series){0};
    size_t cells = found.series->count;
    /* Numbers name columns only beside a name such as "id"; else they may be a board. */
    bool numbered = numbers && numbers == cells && known && known == names;
    if (numbers ? !numbered : !cells && !(states && names > 1)) return false;
    found.only_series = cells && !found.series[1].count &&
                        (cells < FEWEST_CELLS || cells + indices == found.columns);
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
    size_t column = 0, filled = 0;
    buffer_put(json, header->only_series ? '[' : '{');
    for (; csv_next(&fields); column++) {
        if (fields.field.size) filled = column + 1;
        if (csv_next(&names)) add_field(header, column, names.field, fields.field, json);
    }
    buffer_put(json, header->only_series ? ']' : '}');
    if (column < header->needed || filled > header->columns)
        return fail_input(error, "row", "this row has %zu field%s, but the header has %zu", column,
                          column == 1 ? "" : "s", header->columns);
    return !header->unordered || !header->series->count ||
           fail_input(error, "ambiguous",
                      "the cells may go by the order of the columns, or by the numbers in their "
                      "names; sort the columns by those");
}
