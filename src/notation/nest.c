#include "notation/nest.h"

#include <string.h>

#include "notation/packed.h"

static Sheet *sheet_of(const Nest *nest) {
    return nest->phrases->sheet;
}

static Frame *top(Nest *nest) {
    return &nest->frames[nest->depth - 1];
}

/* The object whose field is being read, or NULL. */
static Record *owner(Nest *nest) {
    int depth = top(nest)->is_object ? nest->depth : top(nest)->owner;
    return depth ? &nest->frames[depth - 1].record : NULL;
}

static int loose_cells(Nest *nest) {
    return nest->run.count - top(nest)->first_cell;
}

static void drop_frames(Nest *nest) {
    for (; nest->depth; nest->depth--) record_free(&top(nest)->record);
    sheet_of(nest)->outbox->slot = NULL;
    run_cut(&nest->run, 0);
}

/* Rows of a grid that breaks off would only add a second error, or pass for a smaller board. */
static void refuse(Nest *nest, size_t line, const Error *error) {
    Sheet *sheet = sheet_of(nest);
    sheet_pause(sheet);
    sheet_drop_listed(sheet);
    drop_frames(nest);
    sheet_refuse(sheet, line, error);
}

void nest_abandon(Nest *nest) {
    bool held = nest->run.count > 0;
    for (int i = 0; i < nest->depth; i++)
        held |= nest->frames[i].has_rows || nest->frames[i].is_object;
    if (held && nest->depth) {
        Error error;
        fail_input(&error, "unclosed", "'%c' is never closed", top(nest)->bracket);
        refuse(nest, top(nest)->line, &error);
    }
    drop_frames(nest);
}

void nest_begin_line(Nest *nest, Scanner scanner) {
    Token first = scan_token(&scanner), token = first;
    const Frame *frame = top(nest);
    bool in_row = !frame->is_object && loose_cells(nest) > 0, slashes = false;
    bool waits = nest->last == TOKEN_LABEL_END, after_comma = nest->last == TOKEN_SEPARATOR;
    for (int i = 0; i < MAX_SIDE && token.kind != TOKEN_END; i++, token = scan_token(&scanner))
        slashes |= token.kind == TOKEN_SEPARATOR && *token.text.start == '/';
    bool starts_anew = first.kind == TOKEN_OPEN && !waits &&
                       (frame->is_object || (in_row && (!after_comma || loose_cells(nest) > 1)));
    bool empty = scanner.start == scanner.end && in_row && !after_comma;
    bool bare = !nest->run.count && nest->depth == 1 && frame->bracket == '(' && !frame->has_rows &&
                first.kind != TOKEN_OPEN && first.kind != TOKEN_END && scanner.start[0] != ' ';
    if (starts_anew || empty || bare || (slashes && first.kind == TOKEN_CELL)) nest_abandon(nest);
    if (nest->before < BY_LINE) nest->before = BY_LINE;
}

static bool open_frame(Nest *nest, char bracket, size_t line) {
    if (nest->depth == MAX_DEPTH) {
        Error error;
        fail_input(&error, "too-deep", "brackets nest more than %d deep", MAX_DEPTH);
        refuse(nest, line, &error);
        return false;
    }
    int around = !nest->depth ? 0 : top(nest)->is_object ? nest->depth : top(nest)->owner;
    Frame *frame = &nest->frames[nest->depth++];
    *frame = (Frame){.bracket = bracket, .line = line, .cell_line = line, .owner = around};
    frame->first_cell = nest->run.count;
    frame->made = sheet_of(nest)->outbox->made;
    return true;
}

static bool is_skipped(Nest *nest) {
    const Record *record = owner(nest);
    return record && !record_reads_boards(record);
}

static void begin_field(Nest *nest, Text key) {
    Frame *frame = top(nest);
    Sheet *sheet = sheet_of(nest);
    if (!frame->is_object && is_skipped(nest)) return;
    if (!frame->is_object && frame->owner) nest->frames[frame->owner - 1].record.promised = false;
    frame->is_object = true;
    sheet_finish(sheet);
    record_begin_field(&frame->record, key, sheet);
}

/* The first row of a list of rows starts a board. */
static void note_row(Nest *nest, int depth) {
    if (depth && !nest->frames[depth - 1].has_rows) sheet_part(sheet_of(nest), JOIN_WALL);
    if (depth) nest->frames[depth - 1].has_rows = true;
}

static void end_row(Nest *nest) {
    const Frame *frame = top(nest);
    Run *run = &nest->run;
    int count = loose_cells(nest), tiles = 0;
    for (int i = frame->first_cell; i < run->count; i++) tiles += run->cells[i].value > 0;
    if (count == 1 && !frame->has_rows && nest->depth > 1) return; /* int64(7) is a cell */
    bool in_grid = count && nest->depth > 1 && frame[-1].has_rows && !frame[-1].is_object &&
                   count == sheet_last_width(sheet_of(nest));
    if ((in_grid || (4 * tiles >= count && tiles)) &&
        count >= (frame->has_rows ? MIN_SIDE * MIN_SIDE : 1)) {
        const Record *record = owner(nest);
        bool amid = record ? record->field == FIELD_OTHER : nest->phrases->labelled;
        Row model = {.line = frame->cell_line, .listed = true};
        model.doubtful = amid && count < MIN_SIDE * MIN_SIDE &&
                         (nest->depth == 1 || nest->depth == frame->owner + 1);
        note_row(nest, nest->depth - 1);
        run_hand_over(run, frame->first_cell, model, sheet_of(nest));
    }
    run_cut(run, frame->first_cell);
}

static bool ends_with_blank_in_row(const Sheet *sheet) {
    const Row *row = sheet->row_count ? &sheet->rows[sheet->row_count - 1] : NULL;
    for (int i = 0; row && i < row->count; i++)
        if (!row->cells[i].value) return true;
    return false;
}

static void close_frame(Nest *nest) {
    Frame *frame = top(nest);
    Sheet *sheet = sheet_of(nest);
    if (frame->is_object)
        run_cut(&nest->run, frame->first_cell);
    else
        end_row(nest);
    if (frame->has_rows || frame->is_object) sheet_finish(sheet);
    if (frame->is_object) {
        size_t own = frame->made + (frame->record.goal != NULL);
        record_end(&frame->record, frame->line, sheet->outbox->made == own, sheet);
    }
    nest->depth--;
    /* A list on its own may be a row, as 1 to 9 is of a 9x9 board; with a blank that is unlikely.
     */
    if (!nest->depth && ends_with_blank_in_row(sheet)) sheet_pause(sheet);
    if (!nest->depth) run_cut(&nest->run, 0);
}

static void add_cell(Nest *nest, int value, Text text, size_t line) {
    if (!loose_cells(nest)) top(nest)->cell_line = line;
    if (!run_add(&nest->run, (Cell){value, 0, 0}, nest->before, text))
        sheet_of(nest)->outbox->failed = true;
    nest->before = BY_SPACE;
}

/* Whether a string has no room for a row, and so stands for one cell. */
static bool is_word(Text text) {
    size_t letters = 0;
    while (letters < text.size && is_letter(text.start[letters])) letters++;
    return (letters == text.size && !is_packed_row(text)) ||
           (text.size < 3 && !memchr(text.start, ' ', text.size));
}

static void add_value(Nest *nest, const Token *token, size_t line) {
    Record *record = owner(nest);
    Frame *frame = top(nest);
    bool nested_rows = record && record->field == FIELD_HEIGHT && !frame->is_object;
    if (record && !nested_rows && record_take(record, token, sheet_of(nest))) return;
    bool word = token->kind == TOKEN_STRING && !frame->is_object && is_word(token->text);
    if (token->kind == TOKEN_SIZE) {
        sheet_of(nest)->stated = token->size;
    } else if (!word && (token->kind == TOKEN_STRING || looks_packed(token->text))) {
        if (!frame->is_object) note_row(nest, nest->depth);
        read_string(nest->phrases, token->text, line, record && record->field == FIELD_OTHER);
    } else if (!frame->is_object) {
        add_cell(nest, token->kind == TOKEN_CELL ? token->value : STRAY, token->text, line);
    }
}

/* A value, unless it is a key, the name of a function, or an argument such as dtype=int. */
static void add_item(Nest *nest, const Token *token, Scanner *scanner, size_t line) {
    Scanner ahead = *scanner;
    bool plain = token->kind == TOKEN_CELL && top(nest)->bracket != '{';
    TokenKind next = plain ? TOKEN_END : scan_token(&ahead).kind;
    if (next == TOKEN_LABEL_END && top(nest)->bracket == '{') {
        begin_field(nest, token->text);
    } else if (next != TOKEN_LABEL_END && !(token->kind == TOKEN_WORD && next == TOKEN_OPEN)) {
        if (nest->last != TOKEN_LABEL_END || top(nest)->is_object) add_value(nest, token, line);
    }
    scanner->unpaired[0] = ahead.unpaired[0];
    scanner->unpaired[1] = ahead.unpaired[1];
}

bool read_nest(Nest *nest, Scanner *scanner, size_t line) {
    do {
        Token token = scan_token(scanner);
        switch (token.kind) {
        case TOKEN_END: return true;
        case TOKEN_OPEN:
            if (!open_frame(nest, *token.text.start, line)) return false;
            break;
        case TOKEN_CLOSE: close_frame(nest); break;
        case TOKEN_SEPARATOR:
            if (token.value > (int)nest->before && token.value != BY_TAB)
                nest->before = (Separator)token.value;
            break;
        case TOKEN_LABEL_END: break;
        default: add_item(nest, &token, scanner, line); break;
        }
        nest->last = token.kind;
    } while (nest->depth);
    return true;
}

void nest_free(Nest *nest) {
    drop_frames(nest);
    run_free(&nest->run);
}
