#include "notation/value.h"

#include <stdio.h>
#include <stdlib.h>

#include "notation/list.h"
#include "text/document.h"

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

/* ---- Objects ---- */

typedef struct {
    Json board, goal, end, moves, notation, metric, status, error;
    Role role;
    Excerpt clash; /* a second field that holds the board or the goal */
} Members;

static bool holds_board(Scope scope, Json value, bool good) {
    if (text_count(value.text, "0123456789") < 3 && !text_count(value.text, "LRUD")) return false;
    Entry *entries = read_boards(scope, value, &(LineCounter){value.text.start, 0});
    bool holds = entries && (!good || entries->board);
    entry_free(entries);
    return holds;
}

static void read_member(Scope *scope, Members *members, JsonItems member) {
    Excerpt name = json_key(&member);
    Text key = text_of(name.text), content = text_trim(member.item.text, "\"' ");
    Json value = member.item;
    Role role = value.kind == JSON_LIST && text_among(key, "rows") ? ROLE_STATE : name_role(key);
    if (text_among(content, "null none")) return;
    if (text_among(key, "moves")) members->moves = value;
    if (!content.size) return;
    if (text_among(key, "notation")) members->notation = value;
    if (text_among(key, "metric")) members->metric = value;
    if (text_among(key, "status")) members->status = value;
    if (text_among(key, "error")) members->error = value;
    if (role == ROLE_GOAL) {
        if (members->goal.kind) members->clash = excerpt(key);
        members->goal = value;
    } else if (role_is_state(role) || (role == ROLE_PLACES && !members->board.kind)) {
        if (members->board.kind && !holds_board(*scope, value, false)) return;
        if (members->board.kind && members->role != ROLE_PLACES &&
            holds_board(*scope, members->board, false))
            members->clash = excerpt(key);
        members->board = value;
        members->role = role;
    } else if (text_among(
                   key,
                   "size shape dimensions dims width w cols ncols columns height h rows nrows")) {
        char field[2 * sizeof name + 64];
        snprintf(field, sizeof field, "%s:%.*s", name.text,
                 value.text.size < 64 ? (int)value.text.size : 64, value.text.start);
        scope->context.must_fit |= find_size(text_of(field), &scope->context.stated) > 0;
    } else if ((role_is_goal(label_role(key)) || text_among(key, "to solution")) &&
               !members->status.kind && holds_board(*scope, value, true)) {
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

static void add_goal(Scope scope, Json value, Entry *entry) {
    scope.role = ROLE_GOAL;
    scope.context.previous = entry->board->shape;
    scope.context.must_fit = false;
    Entry *goal = read_boards(scope, value, &(LineCounter){value.text.start, 0}), named = {0};
    if (!goal) copy_text(&scope, value, &named.text);
    Error error;
    fail_input(&error, "goal", "found several goals where one is wanted");
    if (!scope.grid->failed)
        scope.grid->failed = goal && goal->next ? !entry_spoil(entry, &error)
                                                : !entry_set_goal(entry, goal ? goal : &named);
    free(named.text);
    entry_free(goal);
}

/* Without a field that is named for the board, every field is searched. */
static Entry *find_boards(Scope scope, Json object, const Members *members, LineCounter *lines) {
    Scope named = scope;
    if (members->role == ROLE_SCRAMBLE || members->role == ROLE_PLACES) named.role = members->role;
    Entry *entries = NULL, **end = &entries;
    if (members->board.kind > JSON_BARE || members->board.text.size > 3)
        entries = read_boards(named, members->board, lines);
    if (entries) return entries;
    for (JsonItems items = json_items(object); json_next(&items);) {
        Text text = items.item.text;
        if (text.start != members->goal.text.start && text.start != members->moves.text.start &&
            text_count(text, "0123456789") >= 3 &&
            holds_board(scope, items.item, text_numbers(text) < 6))
            end = append(end, read_boards(scope, items.item, lines));
    }
    return entries;
}

static Entry *read_object(Scope scope, Json object, LineCounter *lines) {
    Members members = {0};
    for (JsonItems items = json_items(object); json_next(&items);)
        read_member(&scope, &members, items);
    if (!members.goal.kind && !members.moves.kind) members.goal = members.end;
    Error error;
    bool earlier = !members.board.kind && members.error.kind && members.status.kind;
    if (earlier)
        fail_input(&error, "earlier", "an earlier run found no board here: %s",
                   excerpt(text_trim(members.error.text, "\"")).text);
    if (members.clash.text[0])
        fail_input(&error, "ambiguous", "'%s' and an earlier field name the same thing; keep one",
                   members.clash.text);
    if (earlier || members.clash.text[0])
        return refuse(&scope, line_at(lines, object.text.start), &error);
    Entry *entries = find_boards(scope, object, &members, lines);
    for (Entry *entry = entries; entry; entry = entry->next) {
        if (entry->board && !entry->goal && members.goal.kind) add_goal(scope, members.goal, entry);
        copy_text(&scope, members.moves, &entry->moves);
        copy_text(&scope, members.notation, &entry->notation);
        copy_text(&scope, members.metric, &entry->metric);
        entry->in_object = true;
    }
    return entries;
}

static Entry *read_boards(Scope scope, Json value, LineCounter *lines) {
    if (value.kind == JSON_OBJECT) return read_object(scope, value, lines);
    size_t line = line_at(lines, value.text.start);
    Entry *entries = NULL, **end = &entries;
    Buffer text = {0};
    Error error;
    if (value.kind != JSON_LIST) json_text(value, &text);
    ListForm form = value.kind == JSON_LIST ? list_form(value, &text) : LIST_BOARD;
    scope.grid->failed |= text.failed;
    if (form == LIST_OF_BOARDS) {
        for (JsonItems items = json_items(value); json_next(&items);)
            end = append(end, require_boards(scope, items.item, lines));
    } else if (form == LIST_RAGGED) {
        fail_input(&error, "row", "this list has both rows and single cells");
        entries = refuse(&scope, line, &error);
    } else {
        entries = scope.read_text(&scope, buffer_text(&text), value.kind == JSON_LIST);
        for (Entry *entry = entries; entry; entry = entry->next) entry->line = line;
    }
    buffer_free(&text);
    return entries;
}

/* ---- A value among lines ---- */

/* Fails on code that may turn the list into another board, and on cells outside its brackets. */
static bool read_surroundings(Text before, Text after, Caption *caption, Error *error) {
    for (size_t i = 0; i < after.size; i++)
        if (is_among(after.start[i], "#%") || strncmp(after.start + i, "//", 2) == 0)
            after.size = i;
    find_size(before, &caption->size);
    int numbers = -find_size(after, &caption->size);
    bool changed = after.size && is_among(*after.start, "'["),
         in_call = text_count(before, "(") > text_count(before, ")");
    for (Text rest = after, word; (word = text_word(&rest, " \t,;()[]{}=")).size;) {
        numbers += is_digit(*word.start);
        changed |= *word.start == '.' && word.size > 1 &&
                   !text_among(word, caption->size.width ? ".reshape" : ".tolist .astype");
    }
    caption->role = text_count(before, ":=") ? label_role(before) : name_role(before);
    if (caption->role || text_count(before, "aeiouAEIOU")) caption->gap = GAP_TITLE;
    return (!changed && numbers <= (in_call || text_count(after, "]}") ? 0 : 2)) ||
           fail_input(error, "syntax",
                      "'%s' after the list may change the board; write that out in full",
                      excerpt(text_trim(after, " ")).text);
}

void read_value(Scope scope, Text before, Json value, Text after) {
    Grid *grid = scope.grid;
    LineCounter lines = {value.text.start, grid->line};
    Caption caption = {0};
    Buffer cells = {0};
    Error error;
    bool sound = read_surroundings(before, after, &caption, &error);
    bool one = value.kind == JSON_LIST && list_form(value, &cells) == LIST_BOARD;
    bool is_note = one && caption.gap &&
                   (caption.role == ROLE_MOVES || (!caption.role && text_numbers(value.text) < 3));
    if (is_note)
        find_size(text_between(before.start, text_end(value.text)), &caption.size),
            caption.role = ROLE_NONE, caption.size_lasts = true;
    if (!one) grid_flush(grid, false);
    grid_caption(grid, caption);
    if (!sound && !is_note) {
        grid_refuse(grid, &error);
    } else if (one && !is_note) {
        Row *row = cells.failed ? NULL : row_read(buffer_text(&cells), 0);
        if (row) row->exact = true;
        grid->line = line_at(&lines, text_trim(value.text, "[({ \t\n").start);
        grid_add(grid, row);
    } else if (!one) {
        scope.context = (Context){grid->context.size, .stated = grid->caption.size.width
                                                                    ? grid->caption.size
                                                                    : grid->context.stated};
        if (grid->caption.role == ROLE_PLACES) scope.role = ROLE_PLACES;
        for (Entry *entry = require_boards(scope, value, &lines), *next; entry; entry = next) {
            next = entry->next;
            entry->next = NULL;
            grid->line = entry->line;
            grid_add(grid, row_of_entry(entry));
        }
    }
    buffer_free(&cells);
}
