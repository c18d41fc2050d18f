#include "tile/notation/labelled_reader.h"

#include <stdlib.h>

#include "text/label.h"

LabelledReader labelled_reader(const Labels *goal) {
    LabelledReader reader = {goal, true, .rows = {goal->shape, .packs = true}};
    for (int cell = 0; cell < shape_cells(goal->shape); cell++) {
        const char *name = goal->names[cell];
        reader.rows.packs &= !name[scan_utf8(name, &(unsigned){0})];
        if (strlen(name) > reader.longest) reader.longest = strlen(name);
        reader.takes_scrambles &= !is_among(*name, "LRUD*");
    }
    return reader;
}

static void add_entry(LabelledReader *reader, Entry *entry) {
    reader->failed |= !entry;
    if (!entry) return;
    entry->line = reader->line;
    *(reader->first ? &reader->last->next : &reader->first) = entry;
    reader->last = entry;
}

static bool check_board(const Labels *cells, Shape shape, Error *error) {
    if (!shape_equal(cells->shape, shape))
        return fail_input(error, "goal", "the goal is %dx%d, but the board is %dx%d", shape.width,
                          shape.height, cells->shape.width, cells->shape.height);
    return !labels_count(cells, "*") ||
           fail_input(error, "label", "only a goal may have *; give each tile a label");
}

void labelled_reader_flush(LabelledReader *reader) {
    if (!reader->rows.rows) return;
    Error error;
    Labels *cells = label_rows_finish(&reader->rows, &error);
    if (!cells || !reader->is_goal)
        add_entry(reader, cells && check_board(cells, reader->goal->shape, &error)
                              ? entry_of_labels(cells)
                              : entry_of_error(&error));
    reader->is_goal = false;
    free(cells);
}

static bool is_scramble(const LabelledReader *reader, Text line) {
    return reader->takes_scrambles && !reader->rows.rows && is_among(*line.start, "LRUD") &&
           text_is_all(line, "LRUD0123456789 ");
}

/* Its moves are played later, when their notation is known. */
static void add_scramble(LabelledReader *reader, Text moves) {
    Entry *entry = entry_of_labels(reader->goal);
    Buffer text = {0};
    if (entry) buffer_add(&text, moves);
    if (entry) entry->text = text.bytes;
    reader->failed |= text.failed;
    add_entry(reader, entry);
}

static bool has_label(const Labels *goal, Text word) {
    for (int cell = 0; cell < shape_cells(goal->shape); cell++)
        if (text_is(word, goal->names[cell])) return true;
    return false;
}

/* Words that can't be meant as a row. Under stars any words can, if there are as many as cells. */
static bool is_title(const LabelledReader *reader, Text line) {
    if (reader->rows.rows || text_count(line, "/_") || !text_has(line, ' ')) return false;
    int words = 0;
    bool has_long_word = false;
    for (Text rest = line, word; (word = text_word(&rest, LABEL_BREAKS)).size; words++) {
        if (words == MAX_SIDE || text_is(word, "0") || has_label(reader->goal, word)) return false;
        has_long_word |= word.size > reader->longest;
    }
    if (words < 2 || label_rows_are_packed(&reader->rows, line)) return false;
    return words != reader->goal->shape.width ||
           (has_long_word && !labels_count(reader->goal, "*"));
}

/* A first row that is much too long is a flat list, and one of a single cell starts a column. */
static bool is_complete(const LabelRows *rows) {
    if (rows->cells >= shape_cells(rows->shape) || rows->width > rows->shape.width + 1) return true;
    return rows->width > 1 && rows->rows >= rows->shape.height;
}

void labelled_reader_line(LabelledReader *reader, size_t number, Text line) {
    Text caption;
    bool is_empty = !line.size;
    line = label_line(line, &caption);
    Role role = label_role(caption);
    bool is_whole = text_has(text_trim(line, "/"), '/');
    if (is_empty || is_whole || role || (caption.size && !line.size)) labelled_reader_flush(reader);
    if (role) reader->is_goal = role_is_goal(role);
    if (role == ROLE_MOVES || !line.size) return;
    if (!reader->rows.rows) reader->line = number;
    if (is_scramble(reader, line)) {
        add_scramble(reader, line);
        return;
    }
    if (is_title(reader, line)) return;
    for (Text row; (row = label_row(&line)).size;) {
        if (!reader->rows.rows) reader->line = number;
        label_rows_add(&reader->rows, row);
        if (!is_whole && is_complete(&reader->rows)) labelled_reader_flush(reader);
    }
    if (is_whole) labelled_reader_flush(reader);
}

void labelled_reader_json(LabelledReader *reader, size_t number, Json value) {
    Error error;
    if (!label_json_check(value, &error)) {
        labelled_reader_flush(reader);
        reader->line = number;
        add_entry(reader, entry_of_error(&error));
        return;
    }
    Buffer lines = {0};
    label_json_lines(value, &lines);
    for (Text rest = buffer_text(&lines), line; (line = text_word(&rest, "\n")).size;)
        labelled_reader_line(reader, number, line);
    reader->failed |= lines.failed;
    buffer_free(&lines);
}
