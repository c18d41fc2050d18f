#include "tile/notation/labelled_goal.h"

#include <stdlib.h>

#include "text/decode.h"
#include "text/label.h"
#include "tile/board/goal.h"
#include "tile/notation/label_rows.h"
#include "tile/notation/permutation.h"

const char *partial_goal_name(PartialGoal goal) {
    return goal == GOAL_ROW ? "row" : "fringe";
}

PartialGoal partial_goal_named(Text name) {
    PartialGoal goal = 0;
    while (goal < PARTIAL_GOALS && !text_among(name, partial_goal_name(goal))) goal++;
    return goal;
}

Labels *partial_goal_labels(PartialGoal goal, Shape shape) {
    Board *last = goal_board(GOAL_LAST, shape);
    Labels *labels = last ? labels_of_board(last) : NULL;
    for (int cell = shape.width; labels && cell < shape_cells(shape); cell++)
        if (goal == GOAL_ROW || cell % shape.width) labels->names[cell] = "*";
    if (labels && labels_count(labels, "*") == 1) labels->names[last->blank] = "0";
    free(last);
    return labels;
}

/* Where the text has a caption that names the goal, what stands before that is not it. */
static Labels *read_rows(const Buffer *lines, Shape shape, Error *error) {
    LabelRows rows = {shape, .packs = true};
    for (Text rest = buffer_text(lines), line; (line = text_word(&rest, "\n")).size;) {
        Text caption;
        line = label_line(line, &caption);
        if (role_is_goal(label_role(caption))) free(label_rows_finish(&rows, error));
        for (Text row; (row = label_row(&line)).size;) label_rows_add(&rows, row);
    }
    rows.names.failed |= lines->failed;
    return label_rows_finish(&rows, error);
}

/* Frees the lines. Words that make no goal may be its packed rows, as in RATE YOUR MIND PAL_. */
static Labels *read_lines(Buffer *lines, Shape shape, Error *error) {
    Labels *goal = read_rows(lines, shape, error);
    Text text = buffer_text(lines);
    if (!goal && error->fault == FAULT_INPUT && text_count(text, "_*") &&
        !text_count(text_trim(text, "\n"), "/\n")) {
        for (size_t i = 0; i < lines->size; i++)
            if (lines->bytes[i] == ' ') lines->bytes[i] = '/';
        Error again;
        goal = read_rows(lines, shape, &again);
        if (!goal && again.fault != FAULT_INPUT) *error = again;
    }
    buffer_free(lines);
    return goal;
}

/* An object's goal, or else its board. */
static Json find_member(Json object) {
    Json found = {JSON_STRING, text_of("\"\"")};
    for (JsonItems items = json_items(object); json_next(&items);) {
        Role role = name_role(text_of(json_key(&items).text));
        if (role == ROLE_GOAL) return items.item;
        if (role_is_state(role)) found = items.item;
    }
    return found;
}

Labels *labelled_goal_of_json(Json value, Shape shape, Error *error) {
    if (value.kind == JSON_OBJECT) value = find_member(value);
    if (!label_json_check(value, error)) return NULL;
    Buffer lines = {0};
    label_json_lines(value, &lines);
    return read_lines(&lines, shape, error);
}

static bool is_one_value(Text text) {
    JsonParser parser = {0};
    JsonStatus status = is_among(*text.start, "[{") ? JSON_ITEM : JSON_FAILED;
    while (status == JSON_ITEM) status = json_parse(&parser, text, &(Error){0});
    return status == JSON_DONE && text_is_all(text_from(text, text.start + parser.at), " \t\n");
}

Labels *labelled_goal_of_text(const char *text, Shape shape, Error *error) {
    Buffer lines = {0};
    decode_all(text_trim(text_of(text), " \t\r\n"), &lines);
    buffer_put(&lines, '\n');
    if (lines.failed || !is_one_value(buffer_text(&lines))) return read_lines(&lines, shape, error);
    Labels *goal = labelled_goal_of_json(json_value(buffer_text(&lines)), shape, error);
    buffer_free(&lines);
    return goal;
}

Board *labelled_goal_board(const Labels *goal, Labels **names) {
    TileSet used;
    tiles_start(&used);
    for (int cell = 0; cell < shape_cells(goal->shape); cell++)
        tiles_add(&used, label_number(goal->names[cell]));
    int numbers = labels_count(goal, "*") - !labels_count(goal, "0"), next = 0;
    Buffer text = {0};
    for (int cell = 0; cell < shape_cells(goal->shape); cell++) {
        Text name = text_of(goal->names[cell]);
        char digits[MAX_DIGITS];
        if (label_is_any(name.start)) {
            while (tiles_have(&used, ++next)) continue;
            name = text_between(digits, put_number(digits, numbers-- > 0 ? (uint64_t)next : 0));
        }
        buffer_add(&text, name);
        buffer_put(&text, '\0');
    }
    Labels *cells = text.failed ? NULL : labels_new(goal->shape, buffer_text(&text));
    Board *board = cells ? labels_to_board(cells, names) : NULL;
    buffer_free(&text);
    free(cells);
    return board;
}
