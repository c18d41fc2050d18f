#include "cube/notation/rules_reader.h"

#include "cube/notation/cube_text.h"
#include "cube/notation/net.h"
#include "cube/notation/parse_moves.h"
#include "text/decode.h"

typedef bool TextReader(Text text, void *into, Error *error);

static bool read_decoded(Text bytes, TextReader *read, void *into, const char *what, Error *error) {
    Buffer decoded = {0};
    Error cause;
    bool done = check_cube_length(bytes, &cause);
    if (done) decode_all(bytes, &decoded);
    Text text = buffer_text(&decoded);
    done = done && (!decoded.failed || fail_memory(&cause)) && check_decoded(text, &cause) &&
           read(text, into, &cause);
    buffer_free(&decoded);
    if (done) return true;
    if (cause.fault != FAULT_INPUT) return fail_memory(error);
    return fail_input(error, what, "in the %s: %s", what, cause.message);
}

/* ---- Goals ---- */

typedef struct {
    const char *name;
    Facelets facelets;
} NamedGoal;

/* clang-format off */
static const NamedGoal NAMED[] = {
    {"cross",  {"????U????" "????R??R?" "????F??F?" "?D?DDD?D?" "????L??L?" "????B??B?"}},
    {"f2l",    {"????U????" "???RRRRRR" "???FFFFFF" "DDDDDDDDD" "???LLLLLL" "???BBBBBB"}},
    {"solved", {"UUUUUUUUU" "RRRRRRRRR" "FFFFFFFFF" "DDDDDDDDD" "LLLLLLLLL" "BBBBBBBBB"}},
};
/* clang-format on */

static const NamedGoal *goal_named(Text text) {
    for (size_t i = 0; i < sizeof NAMED / sizeof *NAMED; i++)
        if (text_among(text, NAMED[i].name)) return &NAMED[i];
    return NULL;
}

bool cube_goal_is_named(Text text) {
    return goal_named(text);
}

/* The lines that hold the goal. */
typedef struct {
    NetLine rows[MOST_NET_LINES];
    int count, letters;
    int face; /* that a label on a line of its own names; or -1 */
    const NamedGoal *named;
} GoalLines;

/* A row of colours may pass for a word, but has hardly any other letters. */
static bool is_heading(const GoalLines *lines, Text text, const Letters *letters) {
    return !lines->letters && !text_has(text, ANY_COLOUR) && letters->unusual > 1 &&
           !meant_as_facelets(letters) && is_title(text);
}

static bool take_line(GoalLines *lines, size_t number, Text line, Error *error) {
    Text word = text_trim(line, " \t"); /* alone, "solved" would pass for a label */
    CubeLine split = goal_named(word) ? (CubeLine){word, .face = -1} : split_cube_line(line);
    Letters letters = count_goal_letters(split.cube);
    const NamedGoal *named = goal_named(split.cube);
    if (split.labelled) lines->face = split.face;
    if (!split.cube.size || (!named && is_heading(lines, split.cube, &letters))) return true;
    if (named && lines->named)
        return fail_input(error, "goal", "line %zu names a second goal", number);
    if (named) {
        lines->named = named;
        return lines->face < 0 || lines->face == FACE_D ||
               fail_input(error, "goal", "%s is on D; for another face, give facelets",
                          named->name);
    }
    if (letters.marks)
        return fail_input(error, "goal",
                          "line %zu, '%s', is not cross, f2l or facelets, each a letter or ?",
                          number, excerpt(split.cube).text);
    if (!letters.count) return true;
    if (lines->count < MOST_NET_LINES)
        lines->rows[lines->count] = (NetLine){number, .face = lines->face, .letters = letters};
    lines->count++;
    lines->letters += letters.count;
    lines->face = -1;
    return true;
}

static bool read_facelets(const GoalLines *lines, Facelets *facelets, Error *error) {
    if (lines->letters != FACELETS)
        return fail_input(error, "goal",
                          "a cube's goal is cross, f2l, or %d facelets with ? for any colour, but "
                          "here are %d facelets",
                          FACELETS, lines->letters);
    return (lines->count <= MOST_NET_LINES &&
            net_read(lines->rows, lines->count, facelets) == lines->count) ||
           fail_input(error, "goal",
                      "the lines from line %zu are not a net, one face a line or one row a line, "
                      "or they name a face twice",
                      lines->rows->number);
}

static bool read_goal(Text whole, void *into, Error *error) {
    CubeGoal *goal = into;
    GoalLines lines = {.face = -1};
    Text text = whole;
    for (size_t number = 1; text.size; number++) {
        const char *end = memchr(text.start, '\n', text.size);
        Text line = end ? text_between(text.start, end) : text;
        if (!take_line(&lines, number, line, error)) return false;
        text = text_from(text, text_end(line) + (end != NULL));
    }
    if (lines.named && lines.count)
        return fail_input(error, "goal", "it has both the name %s and facelets; keep one of them",
                          lines.named->name);
    if (!lines.named && !lines.count)
        return fail_input(error, "goal",
                          "'%s' is not cross, f2l, or facelets with ? for any colour",
                          excerpt(text_trim(whole, " \n")).text);
    Facelets facelets;
    if (!lines.named && !read_facelets(&lines, &facelets, error)) return false;
    if (!cube_goal_init(goal, lines.named ? &lines.named->facelets : &facelets, error))
        return false;
    if (lines.named) goal->name = lines.named->name;
    return true;
}

bool cube_read_goal(Text bytes, CubeGoal *goal, Error *error) {
    return read_decoded(bytes, read_goal, goal, "goal", error);
}

/* ---- Generators ---- */

static bool add_generator(CubeGenerators *generators, int turn, Error *error) {
    if (turn / FACE_MOVES == LAYERS_ALL)
        return fail_input(error, "generators",
                          "x, y and z only hold the cube another way, so a solution has none");
    if (!turn_is_half(turn)) turn = turn_clockwise(turn);
    if (!cube_generators_have(generators, turn))
        generators->turns[generators->count++] = (uint8_t)turn;
    return true;
}

/* Cubers write the group as <R,U>. */
static bool read_generators(Text text, void *into, Error *error) {
    CubeGenerators *generators = into;
    generators->count = 0;
    Text list = text_trim(text, " \t\n<>");
    if (text_count(list, "()[]{}"))
        return fail_input(error, "generators", "each is one move, as in R,U,F2, with no brackets");
    Moves turns = {0};
    bool read = parse_moves(text_between(text.start, text_end(list)), list.start, &turns, error);
    for (size_t i = 0; read && i < turns.count; i++)
        read = add_generator(generators, turns.steps[i], error);
    moves_free(&turns);
    return read && (generators->count || fail_input(error, "generators", "there are no moves"));
}

bool cube_read_generators(Text bytes, CubeGenerators *generators, Error *error) {
    return read_decoded(bytes, read_generators, generators, "generators", error);
}
