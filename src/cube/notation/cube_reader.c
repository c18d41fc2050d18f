#include "cube/notation/cube_reader.h"

#include "cube/model/turns.h"
#include "cube/notation/cube_json.h"
#include "cube/notation/cube_text.h"

static void deliver(CubeReader *reader, size_t line, CubeEntry entry, const Error *error) {
    reader->document.failed |= error && error->fault != FAULT_INPUT;
    if (reader->document.failed || (error && reader->muted)) {
        cube_entry_free(&entry);
        return;
    }
    reader->muted = error && strcmp(error->code, "binary") == 0;
    reader->receive(reader->context, line, entry, error);
}

/* ---- Goals ---- */

static void report_goal(CubeReader *reader, size_t line) {
    Error error;
    fail_input(&error, "goal", "line %zu states a goal, but %s", reader->other_goal, OTHER_GOAL);
    reader->goal_reported = true;
    deliver(reader, line, (CubeEntry){.moves = NULL}, &error);
}

static void release_last(CubeReader *reader) {
    if (!reader->last_line) return;
    if (reader->other_goal) {
        cube_entry_free(&reader->last);
        report_goal(reader, reader->last_line);
    } else {
        deliver(reader, reader->last_line, reader->last, NULL);
    }
    reader->last = (CubeEntry){.moves = NULL};
    reader->last_line = 0;
}

static void report_unused_goal(CubeReader *reader) {
    if (reader->other_goal && !reader->goal_reported) report_goal(reader, reader->other_goal);
}

/* A goal holds until the next. It is also that of the cube before it, unless goals come first. */
static void set_goal(CubeReader *reader, size_t line, bool solved) {
    reader->goals_come_first |= !reader->has_cubes;
    if (reader->goals_come_first) release_last(reader);
    report_unused_goal(reader);
    reader->other_goal = solved ? 0 : line;
    reader->goal_reported = false;
    release_last(reader);
}

static bool is_net_of_last(const CubeReader *reader, const CubeEntry *entry) {
    return entry->is_net && !entry->role && reader->last.role && !reader->last.is_net &&
           cube_equal(&entry->cube, &reader->last.cube);
}

static void take_entry(void *context, size_t line, CubeEntry entry, const Error *error) {
    CubeReader *reader = context;
    if (role_is_goal(entry.role) && (!error || error->fault == FAULT_INPUT)) {
        set_goal(reader, line, !error && cube_is_solved(&entry.cube));
        cube_entry_free(&entry);
    } else if (!error && is_net_of_last(reader, &entry)) {
        reader->last.is_net = true;
    } else {
        release_last(reader);
        reader->has_cubes = true;
        if (error) {
            deliver(reader, line, entry, error);
        } else {
            reader->last = entry;
            reader->last_line = line;
        }
    }
}

/* ---- The document ---- */

static void take_line(void *context, size_t number, Text line) {
    CubeReader *reader = context;
    Role role = ROLE_NONE;
    Text cube = cube_field(line, &role);
    cube_lines_take(&reader->lines, number, cube, role);
}

/* As in "R U (", where the bracket opens no list. */
static bool starts_with_face_move(CubeLine split) {
    return !split.labelled && split.cube.size && is_among(*split.cube.start, "URFDLB") &&
           !is_title(split.cube);
}

static void take_value(void *context, size_t line, Text before, Json value, Text after) {
    CubeLines *lines = &((CubeReader *)context)->lines;
    LineCounter counter = {value.text.start, line};
    Role role = before.size ? label_role(before) : lines->role;
    lines->role = ROLE_NONE;
    CubeLine split = split_cube_line(before);
    if (before.size) lines->face = split.face;
    if (starts_with_face_move(split) || count_letters(split_cube_line(after).cube).count) {
        cube_lines_refuse(lines, line, role, "ambiguous",
                          "the text around this list may change what it means");
    } else if (role_is_goal(role)) {
        CubeEntry goal = {.moves = NULL};
        Error error;
        bool read = cube_json_read_one(lines, &counter, value, ROLE_STATE, &goal, &error);
        goal.role = role;
        cube_lines_put(lines, line, goal, read ? NULL : &error);
    } else if (role != ROLE_MOVES) {
        cube_json_read(lines, &counter, value, role);
    }
}

static void take_error(void *context, size_t line, Text text, const Error *error) {
    CubeLines *lines = &((CubeReader *)context)->lines;
    CubeLine split = split_cube_line(text);
    if (strcmp(error->code, "unclosed") == 0 && starts_with_face_move(split))
        cube_lines_take(lines, line, text, ROLE_NONE);
    else
        cube_lines_put(lines, line, (CubeEntry){.role = split.role}, error);
}

void cube_reader_init(CubeReader *reader, CubeReceiver *receive, void *context) {
    static const DocumentHandler handler = {false, take_line, take_value, take_error};
    *reader = (CubeReader){.receive = receive,
                           .context = context,
                           .document = {.handler = &handler, .context = reader},
                           .lines = {.receive = take_entry, .context = reader, .face = -1}};
}

/* A program that writes a bare cube and awaits the answer is not kept waiting for a pause. */
bool cube_reader_feed(CubeReader *reader, const void *bytes, size_t size) {
    if (!document_feed(&reader->document, bytes, size)) return false;
    bool more_began =
        document_holds_text(&reader->document) || reader->lines.count || reader->lines.role;
    if (!reader->last.role && !more_began) release_last(reader);
    return !reader->document.failed;
}

void cube_reader_pause(CubeReader *reader) {
    cube_lines_pause(&reader->lines);
    if (reader->last.role != ROLE_START) release_last(reader);
}

static bool finish(CubeReader *reader) {
    if (!document_end(&reader->document)) return false;
    cube_lines_flush(&reader->lines);
    release_last(reader);
    report_unused_goal(reader);
    return !reader->document.failed;
}

bool cube_reader_end(CubeReader *reader) {
    if (finish(reader) && !reader->has_cubes && !reader->goal_reported)
        cube_lines_refuse(&reader->lines, 1, ROLE_NONE, "cube",
                          "found no cube; write one a line, like R U2 F'");
    return !reader->document.failed && !reader->document.text.failed;
}

void cube_reader_free(CubeReader *reader) {
    cube_entry_free(&reader->last);
    document_free(&reader->document);
}

/* ---- One cube ---- */

/* Lines of moves are one scramble here, and a word that is also moves can be no title. */
static bool is_one_scramble(const OnlyCube *only, Text text) {
    size_t found = only->cubes + only->errors;
    if (text_has(text, '"')) return false;
    if (found == 1) return only->errors && strcmp(only->error.code, "ambiguous") == 0;
    return found == only->of_moves;
}

bool cube_read_one(const char *string, CubeEntry *entry, Error *error) {
    Text text = {string, strnlen(string, MAX_CUBE_TEXT + 1)};
    *entry = (CubeEntry){.cube = cube_solved()};
    if (!check_cube_length(text, error)) return false;
    OnlyCube only = {.cubes = 0};
    CubeReader reader;
    cube_reader_init(&reader, only_cube_receive, &only);
    bool read = document_feed(&reader.document, text.start, text.size) && finish(&reader);
    cube_reader_free(&reader);
    if (read && !is_one_scramble(&only, text)) return only_cube_take(&only, entry, error);
    cube_entry_free(&only.first);
    if (!read) return fail_memory(error);
    if (!cube_read_turns(string, &entry->scramble, error)) return false;
    entry->cube = turns_play(cube_solved(), &entry->scramble);
    return true;
}
