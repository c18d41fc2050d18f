#include "cube/notation/cube_text.h"

#include "cube/notation/parse_moves.h"
#include "text/csv.h"
#include "text/decode.h"

static const char GAPS[] = " \t\n,;.", MOVE_LETTERS[] = "URFDLBurfdlbMESmesxyzXYZwi";

static bool starts_with(const char *at, const char *prefix) {
    return strncmp(at, prefix, strlen(prefix)) == 0;
}

/* ---- Words ---- */

enum { LONGEST_WORD = 20, LONGEST_LABEL = 200 };

static bool is_too_long(Text word) {
    return word.size > LONGEST_WORD && text_count(word, "URFDLBWYGOurfdlbwygo") > LONGEST_WORD;
}

/* Moves with one wrong letter, as in Rq or RUqF, are no word. Move letters alone may be one, as
 * "rules" is. */
static bool is_word(Text word) {
    size_t letters = 0, small = 0;
    for (const char *at = word.start; at < text_end(word); at++) {
        letters += is_letter(*at) || *at & 0x80;
        small += *at >= 'a' && *at <= 'z' && !is_among(*at, "wi");
    }
    size_t others = letters - text_count(word, MOVE_LETTERS);
    if (is_too_long(word)) return false;
    if (text_among(word, "my red up")) return true;
    if (!others) return small > 2 && letters == word.size;
    if (others > 1) return true;
    if (is_among(*word.start, "URFDLB")) return small > 1 && text_count(word, "URFDLB") == 1;
    return letters > 1 && small;
}

bool is_title(Text text) {
    size_t words = 0, moves = 0, face_moves_in_a_row = 0;
    for (Text word; (word = text_word(&text, GAPS)).size;) {
        bool is_move = !is_word(word) && is_among(*word.start, MOVE_LETTERS);
        face_moves_in_a_row =
            is_move && is_among(*word.start, "URFDLB") ? face_moves_in_a_row + 1 : 0;
        if ((is_move && !words) || face_moves_in_a_row > 1 || is_too_long(word)) return false;
        words += is_word(word);
        moves += is_move;
    }
    return words && moves <= words && moves < 3;
}

bool names_puzzle(Text text) {
    return text_among(text, "3x3 3x3x3");
}

int face_named(Text label) {
    static const char *const names[FACES] = {"u up top",      "r right", "f front",
                                             "d down bottom", "l left",  "b back"};
    int named = -1;
    for (Text word; (word = text_word(&label, " _()")).size;) {
        if (text_among(word, "face side")) continue;
        int face = 0;
        while (face < FACES && !text_among(word, names[face])) face++;
        if (face == FACES || (named >= 0 && (face != named || word.size > 1))) return -1;
        named = face;
    }
    return named;
}

/* ---- What stands around a cube ---- */

static bool is_number_mark(const char *at, bool after_digit) {
    if (!after_digit) return *at == '#' && is_digit(at[1]);
    return is_among(*at, ".:)") || (is_among(*at, ",-=") && is_digit(at[1]));
}

/* Timers write 12., #12 or E1. (an extra scramble), and times as 9.87, (1:02.30+), DNF(9.87) or
 * 9.87[comment]. A bare number may be what is left of a move, so it needs one of those marks. */
static const char *skip_number(Text text) {
    const char *at = text.start, *end = text_end(text);
    bool marked = false;
    if (text.size > 2 && *at == 'E' && is_digit(at[1]) && at[2] == '.') at++;
    for (; at < end; at++) {
        bool after_digit = at > text.start && is_digit(at[-1]);
        const char *comment_end =
            marked && *at == '[' && at - text.start >= (int)strlen("9.87") && at[-1] != '.'
                ? memchr(at, ']', (size_t)(end - at))
                : NULL;
        if (comment_end) {
            at = comment_end;
        } else if (end - at >= 3 && (starts_with(at, "DNF") || starts_with(at, "DNS"))) {
            at += 2;
            marked = true;
        } else if (is_number_mark(at, after_digit)) {
            marked = true;
        } else if (!is_digit(*at) && !is_among(*at, "+()")) {
            break;
        }
    }
    while (at > text.start && at[-1] == '(') at--;
    if (!marked) return text.start;
    return at == end || is_among(*at, " \t") || is_among(at[-1], ".):") ? at : text.start;
}

static Text after_numbers(Text text) {
    for (const char *at; text = text_trim(text, GAPS), (at = skip_number(text)) > text.start;)
        text = text_between(at, text_end(text));
    return text;
}

bool is_figure(Text text) {
    return !after_numbers(text).size ||
           (text_numbers(text) && text_count(text, "0123456789-+:./ TZ") == text.size);
}

/* Not the # of "Scramble #2". */
static bool starts_remark(Text before) {
    const char *at = text_end(before);
    if (*at == '#') return !is_digit(at[1]) || before.size > LONGEST_LABEL || !is_title(before);
    return starts_with(at, "//") || (*at == '@' && is_digit(at[1 + (at[1] == ' ')]));
}

static void take_label(CubeLine *split, Text label, const char *rest) {
    split->labelled = true;
    split->face = face_named(label);
    if (label_role(label)) split->role = label_role(label);
    split->cube = text_trim(text_between(rest, text_end(split->cube)), GAPS);
    if (!is_figure(split->cube)) split->cube = after_numbers(split->cube);
}

/* Labels end with a colon or an equals sign. A remark ends the text, unless lines follow it. */
static void take_labels_and_remark(CubeLine *split) {
    const char *start = split->cube.start;
    bool bracketed = false;
    for (const char *at = split->cube.start; at < text_end(split->cube);) {
        Text before = text_between(split->cube.start, at);
        if (starts_remark(before)) {
            if (!text_has(text_between(at, text_end(split->cube)), '\n')) split->cube = before;
            return;
        }
        bracketed |= *at == '[';
        if (!is_among(*at++, ":=") || bracketed || at - start > LONGEST_LABEL) continue;
        Text label = text_trim(before, " \"");
        if (face_named(label) < 0 && !is_title(label) && !names_puzzle(label)) continue;
        take_label(split, label, at);
        at = split->cube.start;
    }
}

/* With no colon, a label is a known word before a cube, any word before a wide gap, as in the
 * command's own text, or known words alone. */
static void take_bare_label(CubeLine *split) {
    Text all = text_trim(split->cube, GAPS), rest = all, word = text_word(&rest, " ");
    bool known = name_role(word) || face_named(word) >= 0;
    bool wide_gap = starts_with(text_end(word), "  ");
    rest = text_trim(rest, " ");
    if (is_word(word) && rest.size > 1 &&
        (wide_gap ? known || is_title(rest) : known && is_letter(*rest.start) && !is_title(rest)))
        take_label(split, word, rest.start);
    else if (is_title(all) && (name_role(all) || face_named(all) >= 0))
        take_label(split, all, text_end(split->cube));
}

static Text unquoted(Text text) {
    text = text_trim(text, " \t\n,;.\"");
    bool quoted = text.size > 1 && is_among(*text.start, "'`") && text_end(text)[-1] == *text.start;
    return quoted ? (Text){text.start + 1, text.size - 2} : text;
}

CubeLine split_cube_line(Text line) {
    if (starts_with(line.start, "```") && !text_has(line, ' ')) line.size = 0; /* a fence */
    CubeLine split = {after_numbers(line), .face = -1};
    split.numbered = split.cube.size < text_trim(line, GAPS).size;
    take_labels_and_remark(&split);
    if (!split.labelled) take_bare_label(&split);
    split.cube = unquoted(split.cube);
    return split;
}

Text cube_field(Text line, Role *role) {
    if (!csv_fields(after_numbers(line)).separator) return line;
    Text cube = line;
    Role named = *role;
    size_t cubes = 0, others = 0;
    for (Fields fields = csv_fields(line); fields.separator && csv_next(&fields);) {
        Text field = fields.field;
        bool has_comment =
            text_has(field, '#') || (text_count(field, "/") > 1 && !is_figure(field));
        if (has_comment && !fields.quoted) return line;
        if (!field.size) continue;
        bool is_words = is_title(field) && !split_cube_line(field).numbered &&
                        !text_has(field, ':') && (fields.quoted || !text_numbers(field));
        if (is_words && !cubes && name_role(field)) named = name_role(field);
        if (is_words || is_figure(field)) {
            others++;
        } else {
            cubes++;
            cube = field;
        }
    }
    if (cubes != 1 || !others) return line;
    *role = named;
    return cube;
}

/* ---- Moves ---- */

bool check_cube_length(Text text, Error *error) {
    return text.size <= MAX_CUBE_TEXT ||
           fail_input(error, "too-long", "the text is over the limit of %d bytes", MAX_CUBE_TEXT);
}

bool cube_read_turns(const char *string, Moves *turns, Error *error) {
    Text bytes = {string, strnlen(string, MAX_CUBE_TEXT + 1)};
    if (!check_cube_length(bytes, error)) return false;
    Buffer decoded = {0};
    decode_all(bytes, &decoded);
    Text text = buffer_text(&decoded);
    bool read = decoded.failed
                    ? fail_memory(error)
                    : parse_moves(text, skip_number(text_trim(text, GAPS)), turns, error);
    buffer_free(&decoded);
    return read;
}
