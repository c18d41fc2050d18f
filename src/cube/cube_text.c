#include "cube/cube_text.h"

#include "cube/algorithm.h"
#include "text/decode.h"

static const char GAPS[] = " \t\n,;.", MOVE_LETTERS[] = "URFDLBurfdlbMESmesxyzXYZwi";

/* Timers write 12. or #12, and times as 9.87, (1:02.30+), DNF(9.87) or 9.87[comment]. */
static const char *skip_number(Text text) {
    const char *start = text.start + (text.size >= 3 && strncmp(text.start, "DNF", 3) == 0 ? 3 : 0);
    const char *at = start;
    while (at < text_end(text) && is_among(*at, "0123456789.:+()#")) at++;
    while (at > start && at[-1] == '(') at--;
    Text number = text_between(start, at);
    const char *comment = *at == '[' && number.size > 3 && text_has(number, '.') && is_digit(at[-1])
                              ? memchr(at, ']', (size_t)(text_end(text) - at))
                              : NULL;
    if (comment) return comment + 1;
    bool ends =
        at == text_end(text) || is_among(*at, " \t") || (at > start && is_among(at[-1], ".):"));
    bool marked = text_numbers(number) && text_count(number, ".:)#");
    return ends && (marked || start > text.start) ? at : text.start;
}

static int face_named(Text label) {
    static const char *const names[FACES] = {"u up top",      "r right", "f front",
                                             "d down bottom", "l left",  "b back"};
    if (label.size > 5 && strncmp(text_end(label) - 5, " face", 5) == 0) label.size -= 5;
    for (int face = 0; face < FACES; face++)
        if (text_among(label, names[face])) return face;
    return -1;
}

CubeLine split_cube_line(Text line) {
    CubeLine split = {text_trim(line, GAPS), .face = -1};
    for (const char *at; (at = skip_number(split.cube)) > split.cube.start; split.numbered = true)
        split.cube = text_trim(text_between(at, text_end(split.cube)), GAPS);
    const char *start = split.cube.start, *at = start, *end = text_end(split.cube);
    for (bool bracketed = false; at < end && *at != '@' && strncmp(at, "//", 2) != 0; at++) {
        if (*at == '#' && !(is_digit(at[1]) && is_title(text_between(start, at)))) break;
        bracketed |= *at == '[';
        if (!is_among(*at, ":=") || bracketed) continue;
        Text label = text_trim(text_between(start, at), " \"");
        split.face = face_named(label);
        if (split.face < 0 && !is_title(label) && !split.labelled) continue;
        split.role = label_role(label);
        split.labelled = true;
        start = at + 1;
    }
    split.cube = text_trim(text_between(start, at), " \t\n,;.\"");
    if (split.cube.size > 1 && *split.cube.start == '\'' && text_end(split.cube)[-1] == '\'')
        split.cube = (Text){split.cube.start + 1, split.cube.size - 2};
    return split;
}

static bool is_word(Text word) {
    enum { LONGEST = 20 };
    size_t letters = 0, lower = 0;
    for (const char *at = word.start; at < text_end(word); at++) {
        letters += is_letter(*at) || *at & 0x80;
        lower += (*at >= 'a' && *at <= 'z' && *at != 'w' && *at != 'i');
    }
    size_t strange = letters - text_count(word, MOVE_LETTERS);
    if (letters > LONGEST && !(*word.start & 0x80)) return false;
    return strange ? letters > 1 && (lower || strange > 1) : lower > 2 && letters == word.size;
}

bool is_title(Text text) {
    size_t words = 0, moves = 0;
    for (const char *at = text.start, *end = text_end(text); at < end;) {
        const char *start = at;
        while (at < end && !is_among(*at, GAPS)) at++;
        Text word = text_between(start, at++);
        bool is_move = word.size && !is_word(word) && is_among(*start, MOVE_LETTERS);
        if (is_move && !words) return false;
        words += is_word(word);
        moves += is_move;
    }
    return words && moves <= words && moves < 3;
}

Letters count_letters(Text text) {
    Letters letters = {.count = 0};
    bool seen['z' + 1] = {false};
    for (int i = 0, run = 0; i < (int)text.size; i++) {
        char letter = text.start[i];
        run = is_letter(letter) ? run + 1 : 0;
        letters.others += !run && !is_among(letter, " \t\n,;./|-[]\"");
        if (!run) continue;
        if (letters.count < FACELETS) letters.first.letters[letters.count] = letter;
        letters.count++;
        letters.colours += !seen[(int)letter];
        seen[(int)letter] = true;
        if (run > letters.longest_run) letters.longest_run = run;
    }
    return letters;
}

bool meant_as_facelets(const Letters *letters) {
    enum { POCKET_CUBE = 4 * FACES, NEARLY_ALL = 40 };
    if (letters->others > 1 || letters->colours > FACES + 2) return false;
    bool alternates = letters->colours <= 2 &&
                      letters->first.letters[0] != letters->first.letters[1] &&
                      letters->count > FACE_FACELETS && letters->count != FACELETS;
    if (letters->longest_run >= FACE_FACELETS - 1 && !alternates)
        return letters->count >= (letters->others ? 2 : 1) * FACE_FACELETS - 1;
    return letters->colours >= FACES - 1 &&
           (letters->count >= NEARLY_ALL || (letters->count == POCKET_CUBE && !letters->others));
}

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
                    : algorithm_read(text, skip_number(text_trim(text, GAPS)), turns, error);
    buffer_free(&decoded);
    return read;
}
