#include "tile/notation/label_rows.h"

#include <stdlib.h>

#include "text/csv.h"
#include "text/decode.h"
#include "tile/notation/permutation.h"
#include "tile/notation/row.h"

/* A table's border, unlike a row of the labels - and =; Markdown's fence; or Excel's "sep=;". */
static bool is_markup(Text line) {
    if (line.size > 2 && strncmp(line.start, "```", 3) == 0) return true;
    if (line.size == strlen("sep=;") && strncmp(line.start, "sep=", 4) == 0) return true;
    return text_is_all(line, " \t-=+|:") && text_word(&line, " \t|").size > 2;
}

Text label_line(Text line, Text *caption) {
    for (const char *at = line.start; at < text_end(line); at++) {
        bool starts_word = at == line.start || is_among(at[-1], " \t");
        if (starts_word && (*at == '#' || strncmp(at, "//", 2) == 0))
            line = text_between(line.start, at);
    }
    line = text_trim(line, " ");
    if (text_is_all(line, LABEL_BREAKS) || is_markup(line)) line.size = 0;
    const char *end = memchr(line.start, ':', line.size);
    size_t digits = strspn(line.start, "0123456789");
    if (!end && digits && digits + 1 < line.size && is_among(line.start[digits], ".)") &&
        line.start[digits + 1] == ' ')
        end = line.start + digits;
    *caption = text_between(line.start, end ? end : line.start);
    return end ? text_trim(text_from(line, end + 1), " \t") : line;
}

/* Semicolons part rows if something else parts their cells. */
static bool semicolons_end_rows(Text line) {
    for (Text field; (field = text_word(&line, ";")).size;)
        if (text_count(text_trim(field, LABEL_BREAKS), " ,")) return true;
    return false;
}

Text label_row(Text *line) {
    Text first = text_word(&(Text){line->start, line->size}, "/)]}");
    const char *ends = semicolons_end_rows(first) ? "/;)]}" : "/)]}";
    Text row = text_word(line, ends);
    while (row.size && text_is_all(row, LABEL_BREAKS)) row = text_word(line, ends);
    return row;
}

/* Decoding has removed or marked the other characters that could steer a terminal. */
static bool check_label(Text label, Error *error) {
    if (!check_decoded(label, error)) return false;
    if (label.size > MAX_LABEL_BYTES)
        return fail_input(error, "too-long", "the label '%s' is longer than %d bytes",
                          excerpt(label).text, MAX_LABEL_BYTES);
    for (const char *at = label.start; at < text_end(label);) {
        unsigned code = 0;
        size_t size = scan_utf8(at, &code);
        if (!size || code == '\\' || (code > '~' && code < 0xA0) || code == 0xFFFE ||
            code == 0xFFFF || *label.start == '#')
            return fail_input(error, "token",
                              "'%s' is no label: it starts with #, or has a backslash or a "
                              "control character",
                              excerpt(label).text);
        at += size;
    }
    return true;
}

static void add_label(LabelRows *rows, Text label) {
    if (rows->cells++ == MAX_CELLS && !rows->error.code)
        fail_input(&rows->error, "too-large", "a board has at most %d cells", MAX_CELLS);
    if (rows->error.code || !check_label(label, &rows->error)) return;
    buffer_add(&rows->names, text_is_all(label, "_") ? text_of("0") : label);
    buffer_put(&rows->names, '\0');
}

static void end_row(LabelRows *rows, int first) {
    int count = rows->cells - first;
    if (!rows->rows) rows->width = count;
    int width = rows->shape.width && rows->width > 1 ? rows->shape.width : rows->width;
    if (rows->rows == 1 && rows->width != width && count == width && !rows->error.code)
        fail_row(&rows->error, 0, rows->width, width);
    if (rows->rows && count != rows->width && !rows->error.code)
        fail_row(&rows->error, rows->rows, count, rows->width);
    rows->rows++;
}

static Text next_character(Text *word) {
    unsigned code = 0;
    size_t size = word->size ? scan_utf8(word->start, &code) : 0;
    Text character = {word->start, size ? size : word->size > 0};
    *word = text_from(*word, text_end(character));
    return character;
}

/* A lone word, since no board is one cell wide; or a word as wide as the board for each row. */
bool label_rows_are_packed(const LabelRows *rows, Text row) {
    int words = 0, fitting = 0;
    for (Text word; (word = text_word(&row, LABEL_BREAKS)).size; words++) {
        int characters = 0;
        while (next_character(&word).size) characters++;
        fitting += characters == rows->shape.width;
    }
    return rows->packs && (words == 1 || (words == fitting && words == rows->shape.height));
}

static void add_packed(LabelRows *rows, Text row) {
    for (Text word; (word = text_word(&row, LABEL_BREAKS)).size;) {
        int first = rows->cells;
        for (Text cell; (cell = next_character(&word)).size;) add_label(rows, cell);
        end_row(rows, first);
    }
}

/* The number of labels before the empty field that a row with one label too few has for its blank;
 * or -1. Other empty fields are padding. */
static int find_empty_field(const LabelRows *rows, Text row) {
    int labels = 0, found = -1;
    for (Fields fields = csv_fields(row); fields.separator && csv_next(&fields);) {
        bool is_edge = fields.separator == '|' && (fields.field.start == row.start || fields.ended);
        bool is_empty = text_is_all(fields.field, LABEL_BREAKS);
        if (is_empty && !is_edge && found < 0) found = labels;
        labels += !is_empty;
    }
    int width = rows->shape.width ? rows->shape.width : rows->width;
    return labels + 1 == width || labels + 1 == shape_cells(rows->shape) ? found : -1;
}

static void add_row(LabelRows *rows, Text row) {
    int first = rows->cells, blank = find_empty_field(rows, row);
    if (blank < 0 && label_rows_are_packed(rows, row)) {
        add_packed(rows, row);
        return;
    }
    for (Text word = row; word.size;) {
        if (rows->cells - first == blank) add_label(rows, text_of("0"));
        if ((word = text_word(&row, LABEL_BREAKS)).size) add_label(rows, word);
    }
    end_row(rows, first);
}

/* What stood in quotes is yet to be decoded. */
void label_rows_add(LabelRows *rows, Text row) {
    if (!text_has(row, '"')) {
        add_row(rows, row);
        return;
    }
    Buffer bare = {0}, decoded = {0};
    for (size_t i = 0; i < row.size; i++)
        buffer_put(&bare, row.start[i] == '"' ? ' ' : row.start[i]);
    decode_all(buffer_text(&bare), &decoded);
    add_row(rows, buffer_text(&decoded));
    rows->names.failed |= bare.failed || decoded.failed;
    buffer_free(&bare);
    buffer_free(&decoded);
}

static bool find_shape(const LabelRows *rows, Shape *shape, Error *error) {
    *shape = (Shape){rows->width, rows->rows};
    if (rows->rows > 1 && rows->width > 1) return check_shape(*shape, error);
    int side = MIN_SIDE;
    while (side * side < rows->cells) side++;
    *shape = rows->shape.width ? rows->shape : (Shape){side, side};
    if (shape_cells(*shape) == rows->cells) return true;
    if (rows->shape.width)
        return fail_input(error, "count", "there %s %d label%s, but a %dx%d board has %d cells",
                          rows->cells == 1 ? "is" : "are", rows->cells, rows->cells == 1 ? "" : "s",
                          shape->width, shape->height, shape_cells(*shape));
    return fail_input(error, "shape", "%d labels make no square; write rows, or give --size",
                      rows->cells);
}

/* As among numbers, a lone star is the blank if there is no other. */
static bool settle_blank(Labels *labels, Error *error) {
    int blanks = labels_count(labels, "0"), stars = labels_count(labels, "*");
    for (int cell = 0; !blanks && stars == 1 && cell < shape_cells(labels->shape); cell++)
        if (label_is_any(labels->names[cell])) labels->names[cell] = "0";
    if (blanks > 1) return fail_input(error, "repeated", "the blank appears %d times", blanks);
    return blanks || stars || fail_input(error, "label", "there is no blank; write it as 0 or _");
}

Labels *label_rows_finish(LabelRows *rows, Error *error) {
    Labels *labels = NULL;
    Shape shape;
    fail_memory(error);
    if (rows->error.code && !rows->names.failed) *error = rows->error;
    if (!rows->error.code && !rows->names.failed && find_shape(rows, &shape, error))
        labels = labels_new(shape, buffer_text(&rows->names));
    buffer_free(&rows->names);
    *rows = (LabelRows){rows->shape, .packs = rows->packs};
    if (labels && settle_blank(labels, error)) return labels;
    free(labels);
    return NULL;
}

bool label_json_check(Json value, Error *error) {
    if (value.kind != JSON_LIST) return true;
    for (JsonItems items = json_items(value); json_next(&items);) {
        if (!label_json_check(items.item, error)) return false;
        Text cell = text_trim(items.item.text, "\"'");
        if (items.item.kind == JSON_STRING && cell.size && !text_count(cell, " /") &&
            (*cell.start == '#' || text_has(cell, ':')))
            return fail_input(error, "token", "'%s' is no label: it starts with # or has a colon",
                              excerpt(cell).text);
    }
    return true;
}

/* A string with a space or a slash is a row or a board, and has a line to itself. */
void label_json_lines(Json value, Buffer *lines) {
    if (value.kind == JSON_LIST) {
        for (JsonItems items = json_items(value); json_next(&items);)
            label_json_lines(items.item, lines);
        if (text_last(buffer_text(lines)) != '\n') buffer_put(lines, '\n');
        return;
    }
    size_t start = lines->size;
    bool is_null = value.kind == JSON_BARE && text_among(value.text, "null none");
    if (!is_null && value.text.size) json_text(value, lines);
    if (lines->size == start) buffer_put(lines, '0');
    Text added = text_from(buffer_text(lines), buffer_text(lines).start + start);
    buffer_put(lines, text_count(added, " /\n") ? '\n' : ' ');
}
