#include "notation/record.h"

#include <stdlib.h>
#include <string.h>

#include "board/goal.h"
#include "notation/diagnose.h"
#include "notation/lines.h"

static Field field_named(Text key) {
    static const char *const names[] = {
        [FIELD_BOARD] = "board tiles puzzle grid state start initial start_state initial_state",
        [FIELD_GOAL] = "goal target goal_state",
        [FIELD_MOVES] = "moves",
        [FIELD_NOTATION] = "notation",
        [FIELD_STATUS] = "status",
        [FIELD_ERROR] = "error",
        [FIELD_SIZE] = "size shape",
        [FIELD_WIDTH] = "width cols columns",
        [FIELD_HEIGHT] = "height rows"};
    for (Field field = FIELD_BOARD; field <= FIELD_HEIGHT; field++)
        if (text_among(key, names[field])) return field;
    return text_among(key, "source") ? FIELD_IGNORED : FIELD_OTHER;
}

void record_begin_field(Record *record, Text key, Sheet *sheet) {
    Field field = field_named(key);
    if (field == FIELD_OTHER && (record->board || record->has_status)) field = FIELD_IGNORED;
    if (field == FIELD_GOAL && record->goal) field = FIELD_IGNORED;
    record->field = field;
    record->promised |= field == FIELD_BOARD;
    record->has_status |= field == FIELD_STATUS && record->board;
    sheet->outbox->slot = field == FIELD_BOARD  ? &record->board
                          : field == FIELD_GOAL ? &record->goal
                                                : NULL;
    if (record->shape.width && record->shape.height) sheet->stated = record->shape;
    if (field == FIELD_GOAL && record->board && record->board->board)
        sheet->stated = record->board->board->shape;
}

bool record_reads_boards(const Record *record) {
    return record->field == FIELD_OTHER || record->field == FIELD_BOARD ||
           record->field == FIELD_GOAL || record->field == FIELD_HEIGHT;
}

/* Moves may come as a list, whose items are joined. Escaped line ends become spaces. */
static bool add_moves(Record *record, Text text) {
    size_t size = record->moves_size, needed = size + text.size + 2;
    if (needed > record->moves_room) {
        char *moves = realloc(record->moves, 2 * needed);
        if (!moves) return false;
        record->moves = moves;
        record->moves_room = 2 * needed;
    }
    if (size) record->moves[size++] = ' ';
    for (size_t i = 0; i < text.size; i++) {
        bool escape =
            text.start[i] == '\\' && i + 1 < text.size && strchr("nrt", text.start[i + 1]);
        record->moves[size] = text.start[i];
        if (escape) record->moves[size] = ' ';
        size++;
        i += escape;
    }
    record->moves[size] = '\0';
    record->moves_size = size;
    return true;
}

static void take_moves(Record *record, Text text, Sheet *sheet) {
    if (text_among(text, "null none") || record->moves_size > (size_t)MAX_LINE_MIB << 20) return;
    if (!add_moves(record, text)) sheet->outbox->failed = true;
}

static void take_complaint(Record *record, Text text) {
    size_t size = text.size < sizeof record->complaint ? text.size : sizeof record->complaint - 1;
    memcpy(record->complaint, text.start, size);
    record->complaint[size] = '\0';
    for (size_t i = 0; i < size; i++)
        if (record->complaint[i] == '\t') record->complaint[i] = ' ';
}

static void take_size(Record *record, const Token *token, bool side) {
    record->size_is_pair = side;
    if (token->kind == TOKEN_SIZE) record->size = token->size;
    if (side) record->size = (Shape){record->size.height, token->value};
}

bool record_take(Record *record, const Token *token, Sheet *sheet) {
    bool side = token->kind == TOKEN_CELL && token->value >= MIN_SIDE && token->value <= MAX_SIDE;
    bool string = token->kind == TOKEN_STRING;
    switch (record->field) {
    case FIELD_MOVES: take_moves(record, token->text, sheet); break;
    case FIELD_NOTATION: record->notation = string ? excerpt(token->text) : (Excerpt){""}; break;
    case FIELD_ERROR: take_complaint(record, string ? token->text : (Text){"", 0}); break;
    case FIELD_SIZE: take_size(record, token, side); break;
    case FIELD_WIDTH: record->shape.width = side ? token->value : 0; break;
    case FIELD_HEIGHT: record->shape.height = side ? token->value : 0; return !string;
    case FIELD_GOAL: record->goal_name = string ? excerpt(token->text) : (Excerpt){""}; break;
    case FIELD_STATUS:
        record->has_status |=
            text_among(token->text, "solved unsolved solvable unsolvable illegal limit error "
                                    "estimated scrambled compared ready damaged removed");
        break;
    default: break;
    }
    return !record_reads_boards(record);
}

/* The shape that the fields give a flat list, if it has as many cells. */
static Shape list_shape(const Record *record, int cells) {
    Shape shape = record->shape;
    if (!shape.width && !shape.height) return record->size;
    if (!shape.width) shape.width = cells / shape.height;
    if (!shape.height && shape.width) shape.height = cells / shape.width;
    return shape;
}

/* False if out of memory. */
static bool shape_list(const Record *record, Entry *entry) {
    if (!entry || !entry->list) return true;
    Board *list = entry->list->board;
    Shape shape = list_shape(record, shape_cells(list->shape));
    Error error;
    if (shape_cells(shape) != shape_cells(list->shape) || !check_shape(shape, &error)) return true;
    if (record->size_is_pair && !record->shape.width && !record->shape.height &&
        shape.width != shape.height) {
        fail_input(&error, "ambiguous",
                   "the size may mean %dx%d or %dx%d; say which with --size WxH", shape.width,
                   shape.height, shape.height, shape.width);
        return entry_spoil(entry, &error);
    }
    free(entry->board);
    free(entry->error);
    entry->error = NULL;
    entry->board = list;
    entry->board->shape = shape;
    entry->list->board = NULL;
    return true;
}

static bool find_goal(Record *record, Entry *entry, Error *error) {
    Shape shape = entry->board->shape;
    if (record->goal && record->goal->error)
        return fail_input(error, "goal", "in the goal, %.300s", record->goal->error->message);
    if (record->goal) {
        Shape other = record->goal->board->shape;
        if (!shape_equal(shape, other))
            return fail_input(error, "goal", "the board is %dx%d, but its goal is %dx%d",
                              shape.width, shape.height, other.width, other.height);
        entry->goal = record->goal->board;
        record->goal->board = NULL;
        return true;
    }
    Text name = {record->goal_name.text, strlen(record->goal_name.text)};
    for (StandardGoal goal = 0; goal < STANDARD_GOALS; goal++) {
        if (!text_among(name, goal_name(goal))) continue;
        entry->goal = goal_board(goal, shape);
        return entry->goal || fail_memory(error);
    }
    return !name.size ||
           fail_input(error, "goal", "the goal '%s' is not last, first, snail or a board",
                      name.start);
}

static bool complete(Record *record, Entry *entry, Error *error) {
    Shape shape = entry->board->shape, said = record->shape;
    if (said.width && said.height && !shape_equal(shape, said))
        return fail_input(error, "size", "the board reads as %dx%d, but its fields say %dx%d",
                          shape.width, shape.height, said.width, said.height);
    entry->moves = record->moves;
    record->moves = NULL;
    if (record->notation.text[0]) {
        entry->notation = strdup(record->notation.text);
        if (!entry->notation) return fail_memory(error);
    }
    return find_goal(record, entry, error);
}

void record_end(Record *record, size_t line, bool barren, Sheet *sheet) {
    Outbox *outbox = sheet->outbox;
    Entry *entry = record->board;
    Error error;
    record->board = NULL;
    outbox->slot = NULL;
    if (entry) {
        if (!shape_list(record, entry) || !shape_list(record, record->goal)) outbox->failed = true;
        if (entry->board && !complete(record, entry, &error))
            outbox->failed |= error.fault == FAULT_SYSTEM || !entry_spoil(entry, &error);
        outbox_release(outbox, entry);
    } else if (record->goal && !barren && !record->promised && !record->has_status) {
        fail_input(&error, "goal", "this goal has no \"board\" field beside it; use --goal");
        sheet_refuse(sheet, line, &error);
    } else if (record->complaint[0] && record->has_status) {
        fail_input(&error, "earlier", "an earlier run found no board here: %s", record->complaint);
        sheet_refuse(sheet, line, &error);
    } else if (record->promised || (barren && (record->has_status || record->goal))) {
        fail_input(&error, "no-board", "this object holds no board");
        sheet_refuse(sheet, line, &error);
    }
    if (record->shape.width || record->goal || record->goal_name.text[0])
        sheet->stated = (Shape){0, 0};
    record_free(record);
}

void record_free(Record *record) {
    entry_free(record->board);
    entry_free(record->goal);
    free(record->moves);
    *record = (Record){0};
}
