#include "cube/cube_reader.h"

#include <stdlib.h>

#include "cube/algorithm.h"

void cube_entry_free(CubeEntry *entry) {
    moves_free(&entry->scramble);
    free(entry->moves);
    entry->moves = NULL;
}

static void hand_over(CubeReader *reader, size_t line, CubeEntry entry, const Error *error) {
    Buffer moves = {0};
    if (!error && reader->moves.kind) json_join(reader->moves, &moves);
    entry.moves = moves.bytes;
    reader->document.failed |= moves.failed || (error && error->fault != FAULT_INPUT);
    if (reader->document.failed || (error && reader->muted)) {
        cube_entry_free(&entry);
        return;
    }
    reader->muted = error && strcmp(error->code, "binary") == 0;
    reader->made++;
    reader->receive(reader->context, line, entry, error);
}

static bool fail_facelets(Text text, int count, Error *error) {
    return check_decoded(text, error) &&
           fail_input(
               error, "facelets",
               "a cube is %d facelets, each a letter, but here are %d%s; if these are moves, "
               "put 'scramble:' before them",
               FACELETS, count, count == FACELETS ? " and other marks, or rows out of place" : "");
}

/* Words are a title at the top or after a gap. Between cubes they are a cube gone wrong. */
static void read_scramble(CubeReader *reader, size_t number, Text line, Text moves) {
    CubeEntry entry = {.moves = NULL};
    Error error;
    bool read = algorithm_read(text_between(line.start, text_end(moves)), moves.start,
                               &entry.scramble, &error);
    if (is_title(moves) && (read || !reader->made || number == reader->gap + 1)) {
        reader->gap = number;
        moves_free(&entry.scramble);
        if (!read && error.fault == FAULT_INPUT) return;
        read = read &&
               fail_input(&error, "ambiguous",
                          "'%s' may be a title or moves; put # before it, or spaces between them",
                          excerpt(moves).text);
    }
    entry.cube = turns_play(cube_solved(), &entry.scramble);
    hand_over(reader, number, entry, read ? NULL : &error);
}

/* ---- Lines of letters ---- */

static int read_net(const NetLine *lines, int count, CubeEntry *entry, Error *error) {
    Facelets facelets;
    int used = net_read(lines, count, &facelets);
    return used && facelets_read(&facelets, &entry->cube, error) ? used : -used;
}

/* The first lines are a cube, or were meant as one, or the first is a scramble. */
static void settle(CubeReader *reader) {
    NetLine *lines = reader->held;
    CubeEntry entry = {.moves = NULL};
    Error error, unused;
    int used = read_net(lines, reader->count, &entry, &error), end = 1,
        letters = lines->letters.count;
    while (used <= 0 && end < reader->count && net_goes_on(lines, end, letters) &&
           read_net(lines + end, reader->count - end, &entry, &unused) <= 0)
        letters += lines[end++].letters.count;
    if (used > 0) {
        hand_over(reader, lines->number, entry, NULL);
    } else if (net_is_meant(lines, end)) {
        if (-used != end) fail_facelets(text_of(lines->text), letters, &error);
        hand_over(reader, lines->number, entry, &error);
        used = end;
    } else {
        Text line = text_of(lines->text);
        read_scramble(reader, lines->number, line, split_cube_line(line).cube);
        used = 1;
    }
    reader->count -= used;
    memmove(lines, lines + used, (size_t)reader->count * sizeof *lines);
}

static void flush(CubeReader *reader) {
    while (reader->count) settle(reader);
}

static void hold(CubeReader *reader, size_t number, Text line, Letters letters, int face) {
    if (reader->count == 2 * MOST_NET_LINES) settle(reader);
    NetLine *held = &reader->held[reader->count++];
    *held = (NetLine){number, letters, face, ""};
    memcpy(held->text, line.start, line.size < LONGEST_NET_LINE ? line.size : LONGEST_NET_LINE);
    if (letters.count > FACELETS - FACE_FACELETS ||
        read_net(reader->held, reader->count, &(CubeEntry){.moves = NULL}, &(Error){0}) > 0)
        flush(reader);
}

void cube_reader_pause(CubeReader *reader) {
    const NetLine *first = reader->held;
    if (reader->count && *first->text != ' ' && !net_is_meant(first, 1)) flush(reader);
}

/* ---- Lines ---- */

static void report(CubeReader *reader, size_t line, const Error *error) {
    flush(reader);
    hand_over(reader, line, (CubeEntry){.moves = NULL}, error);
}

static void take_error(void *context, size_t line, Text text, const Error *error) {
    (void)text;
    report(context, line, error);
}

static bool may_be_facelets(const CubeReader *reader, Text line, const Letters *letters,
                            Role role) {
    if (role == ROLE_SCRAMBLE)
        return letters->count == FACELETS && letters->longest_run >= FACE_FACELETS;
    bool plain = letters->others <=
                     (reader->count || *line.start == ' ' || letters->count >= FACE_FACELETS - 1) &&
                 letters->colours <= FACES + 1;
    return meant_as_facelets(letters) ||
           (plain && letters->count > 1 && line.size <= LONGEST_NET_LINE);
}

static void read_line(CubeReader *reader, size_t number, Text line) {
    Error error;
    if (!check_cube_length(line, &error)) {
        report(reader, number, &error);
        return;
    }
    CubeLine split = split_cube_line(line);
    Role role = split.labelled ? split.role : reader->role;
    int face = split.labelled ? split.face : reader->face;
    Letters letters = count_letters(split.cube);
    if (!split.cube.size && !split.labelled && !split.numbered) {
        reader->gap = number;
        return;
    }
    if (!split.labelled && name_role(split.cube)) {
        reader->role = name_role(split.cube);
        return;
    }
    reader->role = split.cube.size ? ROLE_NONE : role;
    reader->face = split.cube.size ? -1 : face;
    bool is_note = split.labelled && face < 0 && !role_is_state(role) &&
                   (!letters.count || is_title(split.cube));
    if (role == ROLE_MOVES || is_note || (split.labelled && !split.cube.size)) return;
    if (role == ROLE_GOAL || !split.cube.size) {
        fail_input(&error, split.cube.size ? "goal" : "moves",
                   split.cube.size ? "a cube's goal is the solved cube, and can't be changed"
                                   : "this is a number with no moves after it");
        report(reader, number, &error);
    } else if (face >= 0 || may_be_facelets(reader, line, &letters, role)) {
        hold(reader, number, line, letters, face);
    } else if ((split.numbered || role_is_state(role)) && is_title(split.cube)) {
        fail_input(&error, "moves", "\"%s\" is not a cube", excerpt(split.cube).text);
        report(reader, number, &error);
    } else {
        flush(reader);
        read_scramble(reader, number, line, split.cube);
    }
}

/* In CSV with no header, one field is the cube, and the others are numbers or words. */
static void take_line(void *context, size_t number, Text line) {
    CubeReader *reader = context;
    Text cube = line;
    size_t cubes = 0, others = 0;
    for (Fields fields = csv_fields(line); fields.separator && csv_next(&fields);) {
        Text field = fields.field;
        if (text_count(field, "#") ||
            (field.size > 1 && text_count(field, "/") > 1 && !is_digit(*field.start)))
            break;
        bool other = text_numbers(field) ? split_cube_line(field).cube.size == 0 ||
                                               text_count(field, "0123456789-+:./ TZ") == field.size
                                         : is_title(field) && !text_has(field, ':');
        others += other;
        cubes += field.size && !other;
        if (field.size && !other) cube = field;
        if (other && !cubes && name_role(field)) reader->role = name_role(field);
    }
    read_line(reader, number, cubes == 1 && others ? cube : line);
}

/* ---- Values ---- */

static void read_cubes(CubeReader *reader, LineCounter *lines, Json value, Role role);

static void refuse(CubeReader *reader, size_t line, const char *code, const char *message) {
    Error error;
    fail_input(&error, code, "%s", message);
    report(reader, line, &error);
}

/* Lines in a string are those of one cube. */
static void read_string(CubeReader *reader, size_t line, Text text, Role role) {
    Letters letters = count_letters(text);
    if (letters.count == FACELETS && text_has(text, '\n')) {
        for (Fields rows = {.rest = text, .separator = '\n'}; csv_next(&rows);)
            read_line(reader, line, rows.field);
    } else {
        reader->role = role;
        read_line(reader, line, text);
        reader->role = ROLE_NONE;
    }
}

/* A list of single moves or facelets, however nested, is one cube. */
static bool is_one_cube(Json value) {
    if (value.kind != JSON_LIST)
        return value.kind == JSON_STRING && value.text.size <= sizeof "Rw2'" &&
               !text_has(value.text, ' ');
    for (JsonItems items = json_items(value); json_next(&items);)
        if (!is_one_cube(items.item)) return false;
    return true;
}

static void read_object(CubeReader *reader, LineCounter *lines, Json object) {
    Json found[2] = {{0}}, moves = {0}; /* a cube, and a scramble */
    size_t line = line_at(lines, object.text.start), made = reader->made;
    for (JsonItems items = json_items(object); json_next(&items);) {
        Excerpt name = json_key(&items);
        Text key = text_of(name.text);
        Role role = name_role(key);
        if (items.item.kind == JSON_BARE ||
            (role_is_state(role) && text_numbers(items.item.text) > 1 &&
             !text_count(items.item.text, "URFDLB")))
            continue;
        if (text_among(key, "moves")) moves = items.item;
        if (role == ROLE_GOAL || (role_is_state(role) && found[role == ROLE_SCRAMBLE].kind)) {
            refuse(reader, line, role == ROLE_GOAL ? "goal" : "ambiguous",
                   "this object has a goal, or a second cube; keep only its \"cube\"");
            return;
        }
        if (role_is_state(role)) found[role == ROLE_SCRAMBLE] = items.item;
    }
    reader->moves = moves;
    if (found[0].kind || found[1].kind)
        read_cubes(reader, lines, found[!found[0].kind],
                   found[0].kind ? ROLE_STATE : ROLE_SCRAMBLE);
    flush(reader);
    reader->moves = (Json){0};
    for (JsonItems items = json_items(object); reader->made == made && json_next(&items);)
        if (items.item.kind == JSON_LIST && text_has(items.item.text, '{'))
            read_cubes(reader, lines, items.item, ROLE_STATE);
    if (reader->made == made) refuse(reader, line, "cube", "this object has no \"cube\"");
}

static void read_cubes(CubeReader *reader, LineCounter *lines, Json value, Role role) {
    size_t line = line_at(lines, value.text.start), made = reader->made + (size_t)reader->count;
    if (value.kind == JSON_OBJECT) {
        flush(reader);
        read_object(reader, lines, value);
    } else if (value.kind == JSON_LIST && !is_one_cube(value)) {
        for (JsonItems items = json_items(value); json_next(&items);)
            read_cubes(reader, lines, items.item, role);
    } else {
        Buffer text = {0};
        json_join(value, &text);
        reader->document.failed |= text.failed;
        read_string(reader, line, buffer_text(&text), role);
        buffer_free(&text);
        if (made == reader->made + (size_t)reader->count)
            refuse(reader, line, "cube", "this field holds no cube");
    }
}

static void take_value(void *context, size_t line, Text before, Json value, Text after) {
    CubeReader *reader = context;
    Role role = before.size ? label_role(before) : reader->role;
    reader->role = ROLE_NONE;
    if (count_letters(split_cube_line(after).cube).count || role == ROLE_GOAL)
        refuse(reader, line, "cube", "the text around this list may change what it means");
    else if (role != ROLE_MOVES)
        read_cubes(reader, &(LineCounter){value.text.start, line}, value,
                   role == ROLE_SCRAMBLE ? role : ROLE_STATE);
}

void cube_reader_init(CubeReader *reader, CubeReceiver *receive, void *context) {
    static const DocumentHandler handler = {false, take_line, take_value, take_error};
    *reader = (CubeReader){receive, context, {.handler = &handler, .context = reader}, .face = -1};
}

bool cube_reader_end(CubeReader *reader) {
    if (!document_end(&reader->document)) return false;
    flush(reader);
    if (!reader->made) refuse(reader, 1, "cube", "found no cube; write one a line, like R U2 F'");
    return !reader->document.failed;
}

/* ---- One cube ---- */

typedef struct {
    CubeEntry *entry;
    Error *error;
    size_t cubes, errors, scrambles;
} Only;

static void keep_first(void *context, size_t line, CubeEntry entry, const Error *error) {
    (void)line;
    Only *only = context;
    only->scrambles += error ? strcmp(error->code, "moves") == 0 : entry.scramble.count > 0;
    if (error && !only->errors++) *only->error = *error;
    if (!error && !only->cubes++)
        *only->entry = entry;
    else
        cube_entry_free(&entry);
}

bool cube_read_one(const char *string, CubeEntry *entry, Error *error) {
    Text text = {string, strnlen(string, MAX_CUBE_TEXT + 1)};
    *entry = (CubeEntry){.cube = cube_solved()};
    if (!check_cube_length(text, error)) return false;
    Only only = {entry, error, 0, 0, 0};
    CubeReader reader;
    cube_reader_init(&reader, keep_first, &only);
    bool read =
        document_feed(&reader.document, text.start, text.size) && document_end(&reader.document);
    flush(&reader);
    document_free(&reader.document);
    if (read && !reader.document.failed && only.cubes == 1 && !only.errors) return true;
    cube_entry_free(entry);
    if (!read || reader.document.failed) return fail_memory(error);
    if (reader.made == only.scrambles && reader.made != 1 && !text_has(text, '"')) {
        if (!cube_read_turns(string, &entry->scramble, error)) return false;
        entry->cube = turns_play(cube_solved(), &entry->scramble);
        return true;
    }
    return !only.errors &&
           fail_input(error, "several", "found %zu cubes where one is wanted", only.cubes);
}
