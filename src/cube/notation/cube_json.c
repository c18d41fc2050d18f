#include "cube/notation/cube_json.h"

#include <stdlib.h>

#include "cube/notation/cube_text.h"
#include "cube/notation/rules_reader.h"

/* ---- Strings and lists ---- */

static bool is_list_of_moves(Json list) {
    for (JsonItems items = json_items(list); json_next(&items);) {
        Text text = items.item.text;
        if (items.item.kind != JSON_STRING || text.size > strlen("\"2Rw\\u0027\"") ||
            text_count(text, "URFDLBMESWYGOrfdlbgoy") > 1)
            return false;
    }
    return true;
}

/* A string is one cube, so its line ends matter only if it is a net. */
static void read_string(CubeLines *lines, size_t line, Json value, Role role) {
    Buffer buffer = {0};
    json_join(value, &buffer);
    Text text = buffer_text(&buffer);
    Letters letters = count_letters(text);
    size_t found = lines->found;
    if (buffer.failed) {
        Error error;
        fail_memory(&error);
        cube_lines_put(lines, line, (CubeEntry){.moves = NULL}, &error);
    } else if (text_has(text, '\n') && meant_as_facelets(&letters)) {
        lines->role = role;
        for (Text row; (row = text_word(&text, "\n")).size;)
            if (count_letters(row).count) cube_lines_take(lines, line, row, ROLE_NONE);
    } else {
        cube_lines_take(lines, line, text, role);
    }
    buffer_free(&buffer);
    lines->role = ROLE_NONE;
    if (lines->found == found)
        cube_lines_refuse(lines, line, role, "cube", "this field holds no cube");
}

/* ---- Objects ---- */

typedef struct {
    Json cube, scramble, goal, end, moves, metric, generators;
    bool has_status, has_two_cubes;
    int faces;
} Members;

/* Not null, "", a number, or the name of the puzzle, as "333" and "3x3x3 Cube" are. */
static bool may_be_cube(Json value) {
    Text inside = text_trim(value.text, "\"' ");
    if (value.kind == JSON_BARE || !inside.size) return false;
    return !is_digit(*inside.start) || text_count(inside, "URFDLB");
}

static Members find_members(Json object) {
    Members members = {.faces = 0};
    for (JsonItems items = json_items(object); json_next(&items);) {
        Excerpt name = json_key(&items);
        Text key = text_of(name.text);
        if (text_among(key, "moves") && items.item.kind != JSON_BARE) members.moves = items.item;
        if (text_among(key, "metric")) members.metric = items.item;
        if (text_among(key, "generators") && items.item.kind != JSON_BARE)
            members.generators = items.item;
        Role role = name_role(key);
        if (role == ROLE_GOAL && items.item.kind != JSON_BARE) members.goal = items.item;
        if (!may_be_cube(items.item)) continue;
        Json *state = role == ROLE_SCRAMBLE ? &members.scramble : &members.cube;
        members.has_status |= text_among(key, "status");
        members.faces += face_named(key) >= 0;
        members.has_two_cubes |= role_is_state(role) && state->kind;
        if (role_is_state(role)) *state = items.item;
        if (role == ROLE_END) members.end = items.item;
    }
    return members;
}

static bool has_faces(const Members *members) {
    return members->faces > FACES / 2;
}

static bool holds_cubes(Json value) {
    if (value.kind == JSON_OBJECT) {
        Members members = find_members(value);
        if (members.cube.kind || members.scramble.kind || has_faces(&members)) return true;
    }
    for (JsonItems items = json_items(value); value.kind > JSON_STRING && json_next(&items);)
        if (holds_cubes(items.item)) return true;
    return false;
}

bool cube_json_read_one(CubeLines *lines, LineCounter *counter, Json value, Role role,
                        CubeEntry *entry, Error *error) {
    CubeReceiver *receive = lines->receive;
    void *context = lines->context;
    OnlyCube only = {.cubes = 0};
    cube_lines_flush(lines);
    lines->receive = only_cube_receive;
    lines->context = &only;
    cube_json_read(lines, counter, value, role);
    cube_lines_flush(lines);
    lines->receive = receive;
    lines->context = context;
    return only_cube_take(&only, entry, error);
}

/* An "end" is a goal only if it is a cube, and not where the command's own moves ended. */
static bool has_other_goal(CubeLines *lines, LineCounter *counter, const Members *members) {
    Json goal = members->goal.kind || members->has_status ? members->goal : members->end;
    if (!goal.kind || !text_trim(goal.text, "\"' ").size || name_role(goal.text) == ROLE_END)
        return false;
    CubeEntry entry;
    if (!cube_json_read_one(lines, counter, goal, ROLE_STATE, &entry, &(Error){0}))
        return members->goal.kind;
    cube_entry_free(&entry);
    return !cube_is_solved(&entry.cube);
}

static bool check_agreement(CubeLines *lines, LineCounter *counter, Json cube, const Cube *made,
                            Error *error) {
    CubeEntry entry;
    if (!cube_json_read_one(lines, counter, cube, ROLE_STATE, &entry, error)) return false;
    cube_entry_free(&entry);
    return cube_equal(&entry.cube, made) ||
           fail_input(error, "ambiguous", "the scramble does not make this cube; keep one of them");
}

/* A cube that comes with its scramble, or with moves. */
static void read_record(CubeLines *lines, LineCounter *counter, size_t line,
                        const Members *members) {
    bool scrambled = members->scramble.kind;
    CubeEntry entry = {.moves = NULL};
    Error error;
    bool read = cube_json_read_one(lines, counter, scrambled ? members->scramble : members->cube,
                                   scrambled ? ROLE_SCRAMBLE : ROLE_STATE, &entry, &error);
    if (read && scrambled && members->cube.kind)
        read = check_agreement(lines, counter, members->cube, &entry.cube, &error);
    if (read && members->moves.kind) {
        Buffer moves = {0};
        json_join(members->moves, &moves);
        buffer_put(&moves, '\0');
        free(entry.moves);
        entry.moves = moves.bytes;
        read = !moves.failed || fail_memory(&error);
    }
    if (!read) cube_entry_free(&entry);
    entry.role = ROLE_NONE;
    cube_lines_put(lines, line, entry, read ? NULL : &error);
}

static void read_faces(CubeLines *lines, size_t line, Json object) {
    for (JsonItems items = json_items(object); json_next(&items);) {
        Excerpt key = json_key(&items);
        lines->face = face_named(text_of(key.text));
        if (lines->face >= 0) read_string(lines, line, items.item, ROLE_NONE);
    }
    lines->face = -1;
}

/* csTimer keeps each solve of "session1" as [time, scramble, comment, date]. */
static void read_session(CubeLines *lines, LineCounter *counter, Json session) {
    for (JsonItems solves = json_items(session); json_next(&solves);) {
        JsonItems solve = json_items(solves.item);
        bool whole = solves.item.kind == JSON_LIST && json_next(&solve) && json_next(&solve);
        cube_json_read(lines, counter, whole ? solve.item : solves.item, ROLE_SCRAMBLE);
    }
}

static void read_nested(CubeLines *lines, LineCounter *counter, Json object) {
    for (JsonItems items = json_items(object); json_next(&items);) {
        Excerpt key = json_key(&items);
        if (holds_cubes(items.item))
            cube_json_read(lines, counter, items.item, ROLE_STATE);
        else if (items.item.kind == JSON_LIST && strstr(key.text, "session") == key.text)
            read_session(lines, counter, items.item);
    }
}

static void read_cubes(CubeLines *lines, LineCounter *counter, size_t line, Json object,
                       const Members *members) {
    int states = !!members->cube.kind + !!members->scramble.kind;
    if (members->has_two_cubes)
        cube_lines_refuse(lines, line, ROLE_NONE, "ambiguous",
                          "this object has two cubes; keep only its \"cube\"");
    else if (states == 2 || (states && members->moves.kind))
        read_record(lines, counter, line, members);
    else if (members->cube.kind)
        cube_json_read(lines, counter, members->cube, ROLE_STATE);
    else if (members->scramble.kind)
        cube_json_read(lines, counter, members->scramble, ROLE_SCRAMBLE);
    else if (has_faces(members))
        read_faces(lines, line, object);
    else
        read_nested(lines, counter, object);
}

/* ---- An object's rules, which hold for each cube in it that has none of its own ---- */

typedef struct {
    CubeRules rules;
    CubeReceiver *receive;
    void *context;
} RulesRelay;

static void relay_with_rules(void *context, size_t line, CubeEntry entry, const Error *error) {
    const RulesRelay *relay = context;
    if (cube_rules_are_usual(&entry.rules)) entry.rules = relay->rules;
    relay->receive(relay->context, line, entry, error);
}

static bool read_rules(const Members *members, bool other_goal, CubeRules *rules, Error *error) {
    *rules = (CubeRules){
        other_goal, .quarter_turns = members->metric.kind &&
                                     text_among(text_trim(members->metric.text, "\"' "), "qtm")};
    if (other_goal && !members->goal.kind) return fail_input(error, "goal", OTHER_GOAL);
    Buffer goal = {0}, generators = {0};
    if (other_goal) json_join(members->goal, &goal);
    if (members->generators.kind) json_join(members->generators, &generators);
    bool read = (!(goal.failed || generators.failed) || fail_memory(error)) &&
                (!other_goal || cube_read_goal(buffer_text(&goal), &rules->goal, error)) &&
                (!generators.size ||
                 cube_read_generators(buffer_text(&generators), &rules->generators, error));
    buffer_free(&goal);
    buffer_free(&generators);
    return read;
}

static void read_object(CubeLines *lines, LineCounter *counter, size_t line, Json object) {
    Members members = find_members(object);
    bool other_goal = has_other_goal(lines, counter, &members);
    size_t found = lines->found;
    RulesRelay relay = {.receive = lines->receive, .context = lines->context};
    Error error;
    if (other_goal && !holds_cubes(object)) {
        cube_lines_refuse(lines, line, ROLE_GOAL, "goal", OTHER_GOAL);
    } else if (read_rules(&members, other_goal, &relay.rules, &error)) {
        lines->receive = relay_with_rules;
        lines->context = &relay;
        read_cubes(lines, counter, line, object, &members);
        cube_lines_flush(lines);
        lines->receive = relay.receive;
        lines->context = relay.context;
    } else {
        cube_lines_put(lines, line, (CubeEntry){.moves = NULL}, &error);
    }
    if (lines->found == found)
        cube_lines_refuse(lines, line, ROLE_NONE, "cube", "this object has no \"cube\"");
}

void cube_json_read(CubeLines *lines, LineCounter *counter, Json value, Role role) {
    size_t line = line_at(counter, value.text.start);
    if (value.kind == JSON_OBJECT) {
        cube_lines_flush(lines);
        read_object(lines, counter, line, value);
        cube_lines_flush(lines);
    } else if (value.kind == JSON_LIST && !is_list_of_moves(value)) {
        for (JsonItems items = json_items(value); json_next(&items);)
            cube_json_read(lines, counter, items.item, role);
    } else {
        read_string(lines, line, value, role);
    }
}
