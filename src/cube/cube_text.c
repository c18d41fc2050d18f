#include "cube/cube_text.h"

#include <string.h>

#include "cube/algorithm.h"
#include "cube/facelets.h"

enum { SLIP = FACE_FACELETS }; /* so many facelets may be left out, or typed twice */

static bool measure(const char *string, Text *text, Error *error) {
    *text = (Text){string, strnlen(string, MAX_CUBE_TEXT + 1)};
    return text->size <= MAX_CUBE_TEXT ||
           fail_input(error, "too-long", "the text is over the limit of %d bytes", MAX_CUBE_TEXT);
}

static const char *past_spaces(const char *at) {
    return at + strspn(at, " \t\r\n");
}

static bool is_json(Text text) {
    const char *at = text.start + algorithm_gap(text);
    return *at == '{' && *past_spaces(at + 1) == '"';
}

/* NULL if the string that opens there never closes. */
static const char *closing_quote(const char *at) {
    for (at++; *at && *at != '"'; at++) at += at[0] == '\\' && at[1];
    return *at ? at : NULL;
}

/* Our objects about cubes are flat, and the fields that are read back need no escapes. */
static bool json_field(const char *json, const char *name, Text *value) {
    bool wanted = false;
    for (const char *at = strchr(json, '"'), *end; at && (end = closing_quote(at)) != NULL;
         at = strchr(end + 1, '"')) {
        *value = (Text){at + 1, (size_t)(end - at - 1)};
        if (wanted) return true;
        const char *next = past_spaces(end + 1);
        wanted = text_among(*value, name) && *next == ':' && *past_spaces(next + 1) == '"';
    }
    return false;
}

typedef struct {
    Facelets first;
    int count, words, colours;
    int nines; /* colours that appear just nine times */
} Letters;

/* Finds none if the text has anything but letters and what may part them. */
static Letters gather_letters(Text text) {
    Letters letters = {.count = 0};
    int counts['z' + 1] = {0};
    for (size_t i = 0; i < text.size;) {
        char letter = text.start[i];
        if (!is_letter(letter)) {
            size_t gap = algorithm_gap((Text){text.start + i, text.size - i});
            if (!gap && !strchr("/|-", letter)) return (Letters){.count = 0};
            i += gap ? gap : 1;
            continue;
        }
        if (letters.count < FACELETS) letters.first.letters[letters.count] = letter;
        letters.count++;
        letters.words += !i || !is_letter(text.start[i - 1]);
        int seen = ++counts[(unsigned char)letter];
        letters.colours += seen == 1;
        letters.nines += (seen == FACE_FACELETS) - (seen == FACE_FACELETS + 1);
        i++;
    }
    return letters;
}

static bool are_all_moves(const Letters *letters) {
    for (const char *letter = letters->first.letters; *letter; letter++)
        if (turn_named(*letter) < 0 && *letter != 'w' && *letter != 'i') return false;
    return true;
}

/* Face letters are moves too, and facelets with a slip in them must not pass for a scramble. */
static bool meant_as_facelets(const Letters *letters) {
    if (letters->count == FACELETS && letters->nines == FACES) return true;
    if (letters->count < FACELETS - SLIP || letters->count > FACELETS + SLIP) return false;
    if (!are_all_moves(letters)) return true;
    bool run_together = 2 * letters->words < letters->count;
    return run_together && (letters->count == FACELETS || letters->colours >= FACES - 1);
}

bool cube_read(const char *string, Cube *cube, Error *error) {
    Text text;
    if (!measure(string, &text, error)) return false;
    if (is_json(text) && !json_field(string, "cube", &text))
        return fail_input(error, "cube", "this JSON object has no \"cube\"");
    Letters letters = gather_letters(text);
    if (meant_as_facelets(&letters)) {
        if (letters.count == FACELETS) return facelets_read(&letters.first, cube, error);
        return fail_input(error, "facelets",
                          "a cube has %d facelets, but here are %d; if these are moves, put spaces "
                          "between them",
                          FACELETS, letters.count);
    }
    Moves turns = {0};
    if (!algorithm_read(text, &turns, error)) return false;
    *cube = turns_play(cube_solved(), &turns);
    moves_free(&turns);
    return true;
}

bool cube_read_turns(const char *string, const char *cube_text, Moves *turns, Error *error) {
    Text text;
    if (!measure(string ? string : cube_text, &text, error)) return false;
    if (!string && !(is_json(text) && json_field(cube_text, "moves", &text)))
        return fail_input(error, "moves", "no moves came with this cube; give them with --moves");
    return algorithm_read(text, turns, error);
}
