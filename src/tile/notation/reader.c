/* Joins the stages: bytes become lines and values (text/document.h), those become rows (line.h,
 * value.h), rows become boards (grid.h), and boards get their goals (goals.h). */
#include "tile/notation/reader.h"

#include <stdlib.h>

#include "text/document.h"
#include "tile/notation/line.h"
#include "tile/notation/value.h"

struct loyd_reader {
    ReadOptions options;
    Entry *given_goal; /* as read from the option's text */
    int depth;
    Document document;
    Grid grid;
    Goals goals;
    Entry *finished; /* the last in the queue that is ready to be taken */
    Buffer source;
};

static TextReader read_nested;

/* A bracket that strays into a grid's row spoils that grid, as any stray cell does. */
static void take_error(void *context, size_t line, Text text, const Error *error) {
    Grid *grid = &((Reader *)context)->grid;
    size_t numbers = text_numbers(text);
    bool is_stray = text_count(text, "[({\"") == 1 && !text_count(text, "])}/");
    grid->line = line;
    if (is_stray && numbers && numbers < UNMISTAKABLE)
        grid_add(grid, row_read(text, 0));
    else
        grid_refuse(grid, error);
}

static void take_value(void *context, size_t line, Text before, Json value, Text after) {
    Reader *reader = context;
    reader->grid.line = line;
    read_value((Scope){read_nested, &reader->grid, .depth = reader->depth}, before, value, after);
}

/* Unlike a row of a grid, or a few figures. */
static bool field_is_board(const Fields *fields) {
    size_t numbers = text_numbers(fields->field);
    if (fields->quoted) return numbers > 2 || text_digits(fields->field) > FEWEST_CELLS + 1;
    return text_has(fields->field, '/') ? numbers > 2 : numbers >= UNMISTAKABLE;
}

/* In CSV with no header, a board may fill one field. The others then hold a number at the most. */
static bool take_field(Reader *reader, size_t line, Text text) {
    static const Error two = {FAULT_INPUT, "ambiguous",
                              "these may be two boards, or a board and its goal; put them on lines "
                              "of their own, or under the header board,goal"};
    Text board = text_of(""), label = board;
    size_t others = 0;
    for (Fields fields = csv_fields(text); csv_next(&fields) && *fields.field.start != '#';) {
        Text field = fields.field;
        size_t numbers = text_numbers(field);
        if (!board.size && field_is_board(&fields)) {
            board = field;
            others += fields.quoted;
            continue;
        }
        bool is_whole = (fields.quoted && numbers >= UNMISTAKABLE) || text_has(board, '/');
        if (is_whole && numbers == text_numbers(board) && !text_count(field, ":=")) {
            grid_refuse(&reader->grid, &two);
            return true;
        }
        if (numbers > 1 && text_count(field, " ,/") && !text_has(field, ':')) return false;
        if (field.size && !others++ && name_role(field)) label = field;
    }
    bool is_time =
        text_has(board, ':') || (text_has(board, '-') && text_numbers(board) < FEWEST_CELLS);
    if (!board.size || !others || is_time) return false;
    Buffer json = {0};
    csv_to_json(board, &json);
    reader->grid.failed |= json.failed;
    if (!json.failed) take_value(reader, line, label, json_value(buffer_text(&json)), text_of(""));
    buffer_free(&json);
    return true;
}

static void take_line(void *context, size_t line, Text text) {
    Reader *reader = context;
    reader->grid.line = line;
    bool has_field = text_count(text, ",;|\t\"") && text_count(text, "0123456789,") < text.size;
    if (!has_field || !take_field(reader, line, text)) read_line(&reader->grid, text);
}

Reader *reader_new(const char *name, ReadOptions options) {
    static const DocumentHandler handler = {true, take_line, take_value, take_error};
    Reader *reader = calloc(1, sizeof *reader);
    if (!reader) return NULL;
    reader->options = options;
    reader->document.handler = &handler;
    reader->document.context = reader;
    reader->goals = (Goals){options.has_goal, .wants_goal = options.wants_goal};
    reader->grid = (Grid){&reader->goals, .context.size = options.size};
    if (name) buffer_add(&reader->source, text_of(name));
    if (name) buffer_put(&reader->source, ':');
    if (options.goal_text)
        reader->given_goal =
            read_one(options.goal_text, (ReadOptions){options.size, .wants_goal = true});
    if (!reader->source.failed && !options.goal_text == !reader->given_goal) return reader;
    reader_free(reader);
    return NULL;
}

void reader_free(Reader *reader) {
    if (!reader) return;
    entry_free(reader->given_goal);
    document_free(&reader->document);
    grid_free(&reader->grid);
    goals_free(&reader->goals);
    buffer_free(&reader->source);
    free(reader);
}

static bool is_sound(const Reader *reader) {
    return !reader->document.failed && !reader->grid.failed && !reader->goals.failed;
}

/* Reads to the end, and says whether memory lasted. */
static bool drain(Reader *reader) {
    bool read = document_end(&reader->document);
    grid_end(&reader->grid);
    goals_end(&reader->goals);
    return read && is_sound(reader);
}

static Entry *read_nested(const Scope *scope, Text text, bool cells) {
    Reader *reader = reader_new(NULL, (ReadOptions){.wants_goal = scope->role == ROLE_GOAL});
    Entry *entries = NULL;
    if (reader && text.size && scope->depth < MAX_DEPTH) {
        reader->depth = scope->depth + 1;
        reader->grid.context = scope->context;
        reader->grid.caption.role = scope->role;
        if (cells)
            grid_add(&reader->grid, row_of_list(text));
        else
            document_feed(&reader->document, text.start, text.size);
        scope->grid->failed |= !drain(reader);
        entries = reader->goals.first;
        reader->goals.first = NULL;
    }
    scope->grid->failed |= !reader;
    reader_free(reader);
    return entries;
}

/* A scramble's moves start from the goal. */
static bool play_scramble(const Reader *reader, Entry *entry, Error *error) {
    const ReadOptions *options = &reader->options;
    Notation notation = options->notation;
    if (entry->notation && !options->has_notation &&
        !notation_named(entry->notation, &notation, error))
        return false;
    Shape shape = entry->board->shape;
    const Board *goal = options->has_goal ? NULL : entry->goal;
    if (reader->given_goal) goal = reader->given_goal->board;
    if (reader->given_goal && !(goal && shape_equal(goal->shape, shape)))
        return fail_input(error, "goal", "the goal is not a %dx%d board", shape.width,
                          shape.height);
    free(entry->board);
    entry->board = goal ? board_copy(goal) : goal_board(options->standard_goal, shape);
    return entry->board ? play_moves(entry->text, entry->board, notation, error)
                        : fail_memory(error);
}

/* Makes the queued entries ready to be taken. */
static bool finish(Reader *reader) {
    bool sound = is_sound(reader);
    for (Entry *entry = reader->finished ? reader->finished->next : reader->goals.first;
         sound && entry; entry = entry->next) {
        Error error;
        if (entry->board && entry->text && !play_scramble(reader, entry, &error))
            sound = entry_set_error(entry, &error);
        if (reader->source.size && (entry->source = malloc(reader->source.size + MAX_DIGITS + 1)))
            *put_number(stpcpy(entry->source, reader->source.bytes), entry->line) = '\0';
        sound &= entry->source || !reader->source.size;
        if (sound) reader->finished = entry;
    }
    reader->goals.failed = !sound;
    return sound;
}

/* A goal that is on its way may concern the last board, or all of the first few. */
static bool offer(Reader *reader, bool paused) {
    enum { FEW = 100 };
    bool idle = !document_holds_text(&reader->document) && !grid_awaits_goal(&reader->grid);
    if (idle) goals_pause(&reader->goals);
    bool waits = !idle && !paused && !reader->goals.order && reader->grid.boards < FEW &&
                 reader->document.place != IN_ITEMS;
    return waits ? is_sound(reader) : finish(reader);
}

bool reader_feed(Reader *reader, const void *bytes, size_t size) {
    return document_feed(&reader->document, bytes, size) && offer(reader, false);
}

bool reader_pause(Reader *reader) {
    if (!document_holds_text(&reader->document)) grid_flush(&reader->grid, true);
    return offer(reader, true);
}

bool reader_end(Reader *reader) {
    static const Error none = {FAULT_INPUT, "no-board",
                               "found no board; write one like 1 2 3/4 5 6/7 0 8"};
    if (!drain(reader)) return false;
    if (!reader->goals.made) take_error(reader, 1, text_of(""), &none);
    goals_end(&reader->goals);
    return finish(reader);
}

Entry *reader_next(Reader *reader) {
    Entry *entry = reader->finished && !reader->goals.failed ? reader->goals.first : NULL;
    if (!entry) return NULL;
    if (entry == reader->finished) reader->finished = NULL;
    reader->goals.first = entry->next;
    entry->next = NULL;
    return entry;
}

Entry *read_one(const char *text, ReadOptions options) {
    Reader *reader = reader_new(NULL, options);
    bool read =
        reader && document_feed(&reader->document, text, strlen(text)) && reader_end(reader);
    Entry *entry = read ? reader_next(reader) : NULL;
    size_t count = 1;
    for (; entry && entry->board && reader->goals.first; count++) {
        entry_free(entry);
        entry = reader_next(reader);
    }
    reader_free(reader);
    if (count == 1 || entry->error) return entry;
    entry_free(entry);
    Error error;
    fail_input(&error, "several", "found %zu boards where one is wanted", count);
    return entry_of_error(&error);
}
