#include "tile/notation/value.h"

#include <stdio.h>
#include <stdlib.h>

#include "text/document.h"
#include "tile/notation/labelled_goal.h"
#include "tile/notation/labelled_reader.h"
#include "tile/notation/list.h"
#include "tile/notation/print.h"

/* Each of these returns a list of entries, with the lines of their text. */
static Entry *read_boards(Scope scope, Json value, LineCounter *lines);

static Entry *refuse(const Scope *scope, size_t line, const Error *error) {
    Entry *entry = entry_of_error(error);
    scope->grid->failed |= !entry;
    if (entry) entry->line = line;
    return entry;
}

static Entry **append(Entry **end, Entry *entries) {
    for (*end = entries; *end;) end = &(*end)->next;
    return end;
}

static Entry *require_boards(Scope scope, Json value, LineCounter *lines) {
    Entry *entries = read_boards(scope, value, lines);
    Error error;
    if (!entries && check_decoded(value.text, &error))
        fail_input(&error, "no-board", "%s holds no board",
                   value.kind == JSON_OBJECT ? "this object" : excerpt(value.text).text);
    return entries ? entries : refuse(&scope, line_at(lines, value.text.start), &error);
}

Entry *value_entries(Scope scope, size_t line, Json value) {
    return require_boards(scope, value, &(LineCounter){value.text.start, line});
}

/* ---- Objects ---- */

enum { MOST_NAMED = 4, MANY_NUMBERS = 6 };

typedef struct {
    Json value;
    Role role;
    Excerpt key;
} Member;

typedef struct {
    Member boards[MOST_NAMED];
    int named;
    Json places, blank, goal, end, solution, moves, notation, metric, costs, status, error;
    Excerpt clash; /* a second field that holds the board or the goal */
} Members;

static bool may_hold_board(Json value) {
    return text_digits(value.text) >= (value.kind == JSON_BARE ? FEWEST_CELLS : FEWEST_CELLS - 1);
}

static void read_member(Scope *scope, Members *members, JsonItems member) {
    Excerpt name = json_key(&member);
    Text key = text_of(name.text), content = text_trim(member.item.text, "\"' ");
    Json value = member.item;
    if (text_among(content, "null none true false")) return;
    if (text_among(key, "moves")) members->moves = value;
    if (!content.size) return;
    if (text_among(key, "notation")) members->notation = value;
    if (text_among(key, "metric")) members->metric = value;
    if (text_among(key, "costs")) members->costs = value;
    if (text_among(key, "blank empty")) members->blank = value;
    if (text_among(key, "status")) members->status = value;
    if (text_among(key, "error")) members->error = value;
    if (text_among(key, "solution")) members->solution = value;
    Role role = value.kind == JSON_LIST && text_among(key, "rows") ? ROLE_STATE : name_role(key);
    if (role == ROLE_GOAL) {
        if (members->goal.kind) members->clash = name;
        members->goal = value;
    } else if (role == ROLE_PLACES) {
        members->places = value;
    } else if (role_is_state(role)) {
        if (value.kind == JSON_BARE && !may_hold_board(value)) return;
        if (members->named == MOST_NAMED)
            members->clash = name;
        else
            members->boards[members->named++] = (Member){value, role, name};
    } else if (names_size(key)) {
        char field[128];
        snprintf(field, sizeof field, "%s:%.*s", name.text, (int)value.text.size, value.text.start);
        scope->context.must_fit |= find_size(text_of(field), &scope->context.stated) > 0;
    } else if (!members->status.kind && may_hold_board(value) && role_is_goal(label_role(key))) {
        members->end = value;
    }
}

static void copy_text(const Scope *scope, Json value, char **copy) {
    Buffer text = {0};
    if (*copy || !value.kind) return;
    json_join(value, &text);
    scope->grid->failed |= text.failed;
    *copy = text.bytes;
}

/* Of a field that need not be a board; unless it starts with one, it must have many numbers. */
static Entry *read_if_boards(Scope scope, Json value, LineCounter *lines) {
    Entry *entries = may_hold_board(value) ? read_boards(scope, value, lines) : NULL;
    if (!entries || entries->board || text_numbers(value.text) >= MANY_NUMBERS) return entries;
    entry_free(entries);
    return NULL;
}

/* With no moves to lead there, an "end" is the goal, and so is a "solution" that is one board. */
static Entry *read_goal(Scope scope, const Members *members, Shape shape) {
    Json value = members->goal.kind  ? members->goal
                 : members->end.kind ? members->end
                                     : members->solution;
    if (!members->goal.kind && (!value.kind || members->moves.kind || members->status.kind))
        return NULL;
    scope.role = ROLE_GOAL;
    scope.context.previous = shape;
    scope.context.must_fit = false;
    LineCounter lines = {value.text.start, 0};
    Entry *goal = (members->goal.kind ? read_boards : read_if_boards)(scope, value, &lines);
    bool is_stated = members->goal.kind || members->end.kind;
    if (!goal && members->goal.kind) {
        goal = calloc(1, sizeof *goal);
        scope.grid->failed |= !goal;
        if (goal) copy_text(&scope, value, &goal->text);
        if (goal && goal->text) return goal;
    } else if (!goal || (!goal->next && (is_stated || goal->board))) {
        return goal;
    }
    entry_free(goal);
    static const Error not_one = {FAULT_INPUT, "goal",
                                  "there is not one board, but none or several"};
    return is_stated ? refuse(&scope, 0, &not_one) : NULL;
}

/* NULL unless the object's goal has stars, or has labels and is no board of numbers. */
static Labels *read_labelled_goal(Scope scope, const Members *members) {
    StatedSize stated = scope.context.stated;
    Shape shape = {stated.width, stated.height};
    Error error;
    if (!check_shape(shape, &error)) shape = scope.context.size;
    Labels *labels = labelled_goal_of_json(members->goal, shape, &error);
    scope.grid->failed |= !labels && error.fault != FAULT_INPUT;
    if (!labels || labels_count(labels, "*")) return labels;
    Entry *goal = labels_are_numbers(labels) ? NULL : read_goal(scope, members, labels->shape);
    bool has_labels = goal && !goal->board;
    entry_free(goal);
    if (has_labels) return labels;
    free(labels);
    return NULL;
}

/* From a string such as "1:5,2:3", or an object of labels and costs. Other costs, as of a search,
 * are no concern of the board's. */
static void copy_costs(const Scope *scope, Json value, char **copy) {
    if (value.kind == JSON_STRING && text_has(value.text, ':')) copy_text(scope, value, copy);
    if (*copy || value.kind != JSON_OBJECT) return;
    Buffer text = {0};
    for (JsonItems items = json_items(value); json_next(&items);) {
        if (text.size) buffer_put(&text, ',');
        json_text(items.key, &text);
        buffer_put(&text, ':');
        buffer_add(&text, items.item.text);
    }
    scope->grid->failed |= text.failed;
    *copy = text.bytes;
}

static bool is_known_member(const Members *members, Json value) {
    const char *at = value.text.start;
    for (int i = 0; i < members->named; i++)
        if (at == members->boards[i].value.text.start) return true;
    return at == members->goal.text.start || at == members->end.text.start ||
           at == members->solution.text.start || at == members->moves.text.start;
}

/* Without a field that is named for the board, every field is searched. None is read twice, which
 * would double the time with each level. */
static Entry *find_boards(Scope scope, Json object, Members *members, LineCounter *lines) {
    Entry *entries = NULL, **end = &entries;
    if (!members->named && members->places.kind)
        members->boards[members->named++] = (Member){members->places, .role = ROLE_PLACES};
    for (const Member *member = members->boards; member < members->boards + members->named;
         member++) {
        Scope named = scope;
        if (member->role > ROLE_START) named.role = member->role;
        if (members->named > 1 && member->role != ROLE_SCRAMBLE && !may_hold_board(member->value))
            continue;
        Entry *found = read_boards(named, member->value, lines);
        if (found && entries) members->clash = member->key;
        end = append(end, found);
    }
    if (entries) return entries;
    for (JsonItems items = json_items(object); json_next(&items);)
        if (!is_known_member(members, items.item))
            end = append(end, read_if_boards(scope, items.item, lines));
    return entries;
}

/* A "blank" may give the blank's usual number, or its cell. Any other number may be a tile that
 * stands for it. */
static bool check_blank(Entry *entry, Json blank) {
    int number = 0;
    if (!entry->board || blank.kind != JSON_BARE || !read_number(blank.text, &number)) return true;
    int cell = entry->board->blank;
    if (number <= 0 || number >= shape_cells(entry->board->shape) || number == cell ||
        number == cell + 1)
        return true;
    Error error;
    fail_input(
        &error, "ambiguous",
        "the blank may be the 0 or, as a field says, the %d; write it as 0 and drop the field",
        number);
    return entry_set_error(entry, &error);
}

static Entry *read_object(Scope scope, Json object, LineCounter *lines) {
    Members members = {0};
    for (JsonItems items = json_items(object); json_next(&items);)
        read_member(&scope, &members, items);
    Error error;
    if (!members.named && members.error.kind && members.status.kind) {
        fail_input(&error, "earlier", "an earlier run found no board here: %s",
                   excerpt(text_trim(members.error.text, "\"")).text);
        return refuse(&scope, line_at(lines, object.text.start), &error);
    }
    Labels *labels = members.goal.kind && !scope.goal ? read_labelled_goal(scope, &members) : NULL;
    if (labels && !labels_are_numbers(labels)) scope.goal = labels;
    Entry *entries = find_boards(scope, object, &members, lines), *first = entries;
    if (members.clash.text[0]) {
        free(labels);
        entry_free(entries);
        fail_input(&error, "ambiguous", "'%s' and an earlier field name the same thing; keep one",
                   members.clash.text);
        return refuse(&scope, line_at(lines, object.text.start), &error);
    }
    while (first && !first->board) first = first->next;
    Entry *goal =
        first && !labels && !scope.goal ? read_goal(scope, &members, first->board->shape) : NULL;
    for (Entry *entry = entries; entry; entry = entry->next) {
        scope.grid->failed |= !check_blank(entry, members.blank);
        if (goal) scope.grid->failed |= !entry_set_goal(entry, goal);
        if (labels && !entry_has_goal(entry))
            scope.grid->failed |= !(entry->goal_text = print_labels(labels));
        copy_costs(&scope, members.costs, &entry->costs);
        copy_text(&scope, members.moves, &entry->moves);
        copy_text(&scope, members.notation, &entry->notation);
        copy_text(&scope, members.metric, &entry->metric);
        entry->in_object = true;
    }
    entry_free(goal);
    free(labels);
    return entries;
}

static Entry *read_labelled(Scope scope, Json value, size_t line) {
    Shape shape = scope.goal->shape, size = scope.context.size;
    if (size.width && !shape_equal(shape, size)) {
        Error error;
        fail_input(&error, "size", "the goal is %dx%d, but --size is %dx%d", shape.width,
                   shape.height, size.width, size.height);
        return refuse(&scope, line, &error);
    }
    LabelledReader reader = labelled_reader(scope.goal);
    labelled_reader_json(&reader, line, value);
    labelled_reader_flush(&reader);
    scope.grid->failed |= reader.failed;
    return reader.first;
}

static bool lists_objects(Json value) {
    return value.kind == JSON_LIST && json_value(json_items(value).rest).kind == JSON_OBJECT;
}

static Entry *read_boards(Scope scope, Json value, LineCounter *lines) {
    if (value.kind == JSON_OBJECT) return read_object(scope, value, lines);
    size_t line = line_at(lines, value.text.start);
    if (scope.goal && !lists_objects(value)) return read_labelled(scope, value, line);
    Entry *entries = NULL, **end = &entries;
    Buffer text = {0};
    if (value.kind != JSON_LIST) json_text(value, &text);
    ListForm form = value.kind == JSON_LIST ? list_form(value, &text) : LIST_BOARD;
    scope.grid->failed |= text.failed;
    if (form == LIST_OF_BOARDS) {
        for (JsonItems items = json_items(value); json_next(&items);)
            end = append(end, require_boards(scope, items.item, lines));
    } else if (form == LIST_RAGGED) {
        static const Error ragged = {FAULT_INPUT, "row",
                                     "this list has both rows and single cells"};
        entries = refuse(&scope, line, &ragged);
    } else {
        entries = scope.read_text(&scope, buffer_text(&text), value.kind == JSON_LIST);
        for (Entry *entry = entries; entry; entry = entry->next) entry->line = line;
    }
    buffer_free(&text);
    return entries;
}

/* ---- A value among lines ---- */

static bool reorders(Text code) {
    for (Text word; (word = text_word(&code, " (=.")).size;)
        if (text_among(word, "reversed sorted transpose flip rot90 shuffle reshape") &&
            *code.start == '(')
            return true;
    return false;
}

/* Fails on code that may turn the list into another board, and on cells outside its brackets. */
static bool read_surroundings(Text before, Text after, Caption *caption, Error *error) {
    for (size_t i = 0; i < after.size; i++)
        if (is_among(after.start[i], "#%") || strncmp(after.start + i, "//", 2) == 0)
            after.size = i;
    find_size(before, &caption->size);
    int numbers = -find_size(after, &caption->size);
    bool changed = after.size && is_among(*after.start, "'[");
    for (Text rest = after, word; (word = text_word(&rest, " \t,;()[]{}=")).size;) {
        bool is_method = *word.start == '.' && word.size > 1;
        bool is_harmless = text_among(word, caption->size.width ? ".reshape" : ".tolist .astype");
        changed |= (is_method && !is_harmless) || text_among(word, "order");
        numbers += is_digit(*word.start);
    }
    caption->role = text_count(before, ":=") ? label_role(before) : name_role(before);
    caption->may_be_goal = !caption->role && mentions_goal(before);
    if (caption->role || text_count(before, "aeiouAEIOU")) caption->gap = GAP_TITLE;
    bool is_inside = text_count(before, "(") > text_count(before, ")") || text_count(after, "]}");
    changed |= numbers > (is_inside ? 0 : 2); /* else they are figures, such as a length */
    return !(changed || reorders(before)) ||
           fail_input(error, "syntax",
                      "'%s' beside the list may change the board; write that out in full",
                      excerpt(text_trim(changed ? after : before, " ")).text);
}

/* As in "start, goal = [...], [...]". */
static bool names_start_and_goal(Text before) {
    Text first = text_word(&before, ",");
    return before.size && role_is_state(name_role(first)) && name_role(before) == ROLE_GOAL;
}

static void add_entries(Scope scope, Json value, LineCounter *lines) {
    Grid *grid = scope.grid;
    StatedSize stated = grid->caption.size.width ? grid->caption.size : grid->context.stated;
    scope.context = (Context){grid->context.size, .stated = stated};
    if (grid->caption.role == ROLE_PLACES) scope.role = ROLE_PLACES;
    for (Entry *entry = require_boards(scope, value, lines), *next = NULL; entry; entry = next) {
        next = entry->next;
        entry->next = NULL;
        grid->line = entry->line;
        grid_add(grid, row_of_entry(entry));
    }
}

void read_value(Scope scope, Text before, Json value, Text after) {
    Grid *grid = scope.grid;
    LineCounter lines = {value.text.start, grid->line};
    Caption caption = {0};
    Buffer cells = {0};
    Error error;
    bool sound = read_surroundings(before, after, &caption, &error);
    if (grid->pair_line == grid->line && !caption.role) caption.role = ROLE_GOAL;
    grid->pair_line = names_start_and_goal(before) ? grid->line : 0;
    if (grid->pair_line) caption.role = ROLE_START;
    bool one = value.kind == JSON_LIST && list_form(value, &cells) == LIST_BOARD;
    /* Such as "moves: [7, 8]" or "shape (2, 8)". */
    bool is_title = one && caption.gap &&
                    (caption.role ? caption.role == ROLE_MOVES : text_numbers(value.text) < 3);
    if (is_title) {
        caption = (Caption){GAP_TITLE, .size = caption.size, .size_lasts = true};
        find_size(text_from(value.text, before.start), &caption.size);
    }
    if (!one) grid_flush(grid, false);
    grid_caption(grid, caption);
    if (!sound && !is_title) {
        grid_refuse(grid, &error);
    } else if (!one) {
        add_entries(scope, value, &lines);
    } else if (!is_title) {
        grid->line = line_at(&lines, text_trim(value.text, "[({ \t\n").start);
        grid_add(grid, cells.failed ? NULL : row_of_list(buffer_text(&cells)));
    }
    buffer_free(&cells);
}
