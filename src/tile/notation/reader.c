/* Joins the stages: bytes become lines and values (text/document.h), those become rows (line.h,
 * value.h), rows become boards (grid.h), and boards get their goals (goals.h). Under a
 * goal with labels, labelled_reader.h makes the boards. */
#include "tile/notation/reader.h"

#include <stdlib.h>

#include "text/document.h"
#include "tile/notation/labelled_goal.h"
#include "tile/notation/labelled_reader.h"
#include "tile/notation/line.h"
#include "tile/notation/value.h"

struct loyd_reader {
    ReadOptions options;
    Labels *goal; /* the option's, if boards have its labels */
    LabelledReader labelled;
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

/* ---- Under a goal with labels ---- */

static void add_entries(Reader *reader, Entry *entries) {
    for (Entry *entry = entries, *next = NULL; entry; entry = next) {
        next = entry->next;
        entry->next = NULL;
        entry->in_object = true;
        goals_add(&reader->goals, entry, ROLE_NONE);
    }
}

/* An empty line ends the board under way. */
static void take_labelled_line(void *context, size_t line, Text text) {
    Reader *reader = context;
    labelled_reader_line(&reader->labelled, line, text);
    reader->goals.failed |= reader->labelled.failed;
    add_entries(reader, reader->labelled.first);
    reader->labelled.first = NULL;
}

static void take_labelled_error(void *context, size_t line, Text text, const Error *error) {
    (void)text;
    take_labelled_line(context, line, text_of(""));
    Entry *entry = entry_of_error(error);
    if (entry) entry->line = line;
    goals_add(&((Reader *)context)->goals, entry, ROLE_NONE);
}

/* A list may be one row of a board, as on lines of their own. */
static void take_labelled_value(void *context, size_t line, Text before, Json value, Text after) {
    static const Error beside = {FAULT_INPUT, "syntax",
                                 "the text beside the list may change the board; write that out in "
                                 "full"};
    Reader *reader = context;
    Text caption;
    if (!text_is_all(label_line(after, &caption), LABEL_BREAKS)) {
        take_labelled_error(reader, line, after, &beside);
    } else if (text_has(value.text, '{')) {
        take_labelled_line(reader, line, text_of(""));
        Scope scope = {read_nested, &reader->grid, .goal = reader->goal};
        add_entries(reader, value_entries(scope, line, value));
    } else {
        reader->labelled.is_goal |= role_is_goal(label_role(before));
        labelled_reader_json(&reader->labelled, line, value);
        take_labelled_line(reader, line, text_of("#"));
    }
}

/* A goal that can't be read is reported with each board. False if out of memory. */
static bool choose_labels(Reader *reader) {
    static const DocumentHandler handler = {false, take_labelled_line, take_labelled_value,
                                            take_labelled_error};
    Error error;
    Labels *goal = read_goal_labels(reader->options.goal_text, reader->options.size, &error);
    if (!goal) return error.fault == FAULT_INPUT;
    if (labels_are_numbers(goal)) {
        free(goal);
        return true;
    }
    reader->goal = goal;
    reader->labelled = labelled_reader(goal);
    reader->document.handler = &handler;
    return true;
}

/* ---- The stream ---- */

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
    if (!reader->source.failed && (!options.goal_text || choose_labels(reader))) return reader;
    reader_free(reader);
    return NULL;
}

void reader_free(Reader *reader) {
    if (!reader) return;
    free(reader->goal);
    buffer_free(&reader->labelled.rows.names);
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
    if (reader->goal) take_labelled_line(reader, 0, text_of(""));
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

/* Puts the goal in the place of the entry's board. */
static bool go_to_goal(const ReadOptions *options, Entry *entry, Error *error) {
    Shape shape = entry->board->shape;
    const Board *stated = options->has_goal ? NULL : entry->goal;
    const char *text = options->has_goal ? options->goal_text : entry->goal_text;
    free(entry->board);
    free(entry->names);
    entry->names = NULL;
    if (text) {
        Labels *goal = read_goal_labels(text, shape, error);
        entry->board = goal ? labelled_goal_board(goal, &entry->names) : NULL;
        if (!goal) return false;
        free(goal);
    } else {
        entry->board = stated ? board_copy(stated) : goal_board(options->standard_goal, shape);
    }
    return entry->board || fail_memory(error);
}

/* A scramble's moves start from the goal. */
static bool play_scramble(const Reader *reader, Entry *entry, Error *error) {
    const ReadOptions *options = &reader->options;
    Notation notation = options->notation;
    if (entry->notation && !options->has_notation &&
        !notation_named(entry->notation, &notation, error))
        return false;
    return go_to_goal(options, entry, error) &&
           play_moves(entry->text, entry->board, notation, error);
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
            *put_number(put_text(entry->source, buffer_text(&reader->source)), entry->line) = '\0';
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
    if (!reader->goals.made) reader->document.handler->error(reader, 1, text_of(""), &none);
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
    if (!entry || entry->error || (count == 1 && entry->board)) return entry;
    Error error;
    if (entry->board)
        fail_input(&error, "several", "found %zu boards where one is wanted", count);
    else
        fail_input(&error, "goal", "a goal is named here, but no board is written");
    entry_free(entry);
    return entry_of_error(&error);
}

/* ---- Goals ---- */

static Labels *refuse_goal(Shape found, Shape shape, const Error *cause, Error *error) {
    /* Only the blank can't be repeated in a goal, and its marks are often taken for wildcards. */
    const char *advice =
        !found.width && cause->fault == FAULT_INPUT && strcmp(cause->code, "repeated") == 0
            ? "; write * for a cell that may hold anything"
            : "";
    if (found.width)
        fail_input(error, "goal", "the goal is %dx%d, but the board is %dx%d", found.width,
                   found.height, shape.width, shape.height);
    else if (cause->fault != FAULT_INPUT)
        fail_memory(error);
    else if (shape.width)
        fail_input(error, "goal", "the goal is not a %dx%d board: %.300s%s", shape.width,
                   shape.height, cause->message, advice);
    else
        fail_input(error, "goal", "in the goal, %.300s%s", cause->message, advice);
    return NULL;
}

/* Numbers come first, as a letter or a word among them may be the blank or a title. But a row of
 * stars is no title. The error is that of the reading which the text suggests. */
static Labels *read_any_goal(const char *text, Shape shape, Error *error) {
    Labels *labels = labelled_goal_of_text(text, shape, error);
    if (labels ? labels_count(labels, "*") : error->fault != FAULT_INPUT) return labels;
    Entry *entry = read_one(text, (ReadOptions){shape, .wants_goal = true});
    if (!entry || entry->board) {
        free(labels);
        labels = entry ? labels_of_board(entry->board) : NULL;
        fail_memory(error);
    } else if (strpbrk(text, "123456789") && !strchr(text, '*')) {
        *error = *entry->error;
    }
    entry_free(entry);
    return labels;
}

Labels *read_goal_labels(const char *text, Shape shape, Error *error) {
    Error cause;
    PartialGoal part = partial_goal_named(text_trim(text_of(text), " \n"));
    Labels *goal = NULL;
    if (part < PARTIAL_GOALS && !shape.width) {
        fail_input(&cause, "shape", "'%s' has no shape of its own", partial_goal_name(part));
    } else if (part < PARTIAL_GOALS) {
        goal = partial_goal_labels(part, shape);
        fail_memory(&cause);
    } else {
        goal = read_any_goal(text, shape, &cause);
        Error alone;
        if (!goal && shape.width && cause.fault == FAULT_INPUT &&
            !(goal = read_any_goal(text, (Shape){0, 0}, &alone)) && alone.fault != FAULT_INPUT)
            cause = alone;
    }
    Shape found = goal ? goal->shape : (Shape){0, 0};
    if (goal && (!shape.width || shape_equal(found, shape))) return goal;
    free(goal);
    return refuse_goal(found, shape, &cause, error);
}
