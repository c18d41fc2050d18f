#include "text/label.h"

#include <limits.h>

enum { FILLER = ROLE_PLACES + 1, FINAL, OUTCOME, KINDS };

static const char *const WORDS[KINDS] = {
    [ROLE_STATE] = ("board boards tiles puzzle puzzles grid state states cube cubes facelets "
                    "position configuration config matrix layout arrangement"),
    [ROLE_START] = "start starts starting initial init begin",
    [ROLE_SCRAMBLE] = "scramble scrambles scrambled",
    [ROLE_GOAL] = "goal goals",
    [FINAL] = "target targets final desired destination dest",
    [OUTCOME] = "expected output result reach",
    [ROLE_END] = "end ending finish solved",
    [ROLE_MOVES] = "moves solution solutions path steps distance",
    [ROLE_PLACES] = "positions locations",
    [FILLER] = ("the to is this my our your and here given for each tile of enter node string int "
                "const np array")};

typedef struct {
    bool has[KINDS];
    int others;
} Words;

static bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}

/* A word ends where its letters do, or before a capital. Prose has no known words. */
static Words find_words(Text text, int most_others) {
    if (text_among(text_trim(text, " :="), "to")) return (Words){.has[ROLE_END] = true};
    Words words = {.others = 0};
    for (const char *at = text.start, *end = text_end(text); at < end;) {
        const char *start = at++;
        if (!is_letter(*start)) continue;
        while (at < end && is_letter(*at) && (is_lower(*at) || !is_lower(at[-1]))) at++;
        int kind = ROLE_STATE;
        while (kind < KINDS && !text_among(text_between(start, at), WORDS[kind])) kind++;
        if (kind < KINDS) words.has[kind] = true;
        words.others += (kind == KINDS || kind == OUTCOME) && at - start > 1;
        if (words.others > most_others) return (Words){.others = 0};
    }
    return words;
}

static Role role_of(Words words) {
    const bool *has = words.has;
    bool plain = !words.others || has[ROLE_STATE]; /* unlike "Final exam" */
    if (has[ROLE_PLACES]) return ROLE_PLACES;
    if (has[ROLE_MOVES]) return has[ROLE_SCRAMBLE] ? ROLE_SCRAMBLE : ROLE_MOVES;
    if (has[ROLE_START]) return ROLE_START;
    if (has[ROLE_GOAL] || (has[FINAL] && plain)) return ROLE_GOAL;
    if (has[ROLE_END] && plain) return ROLE_END;
    return has[ROLE_SCRAMBLE] ? ROLE_SCRAMBLE : has[ROLE_STATE] ? ROLE_STATE : ROLE_NONE;
}

Role name_role(Text name) {
    return role_of(find_words(name, 0));
}

Role label_role(Text label) {
    return role_of(find_words(label, 2));
}

bool mentions_goal(Text words) {
    Words found = find_words(words, INT_MAX);
    const bool *has = found.has;
    return has[ROLE_GOAL] || has[OUTCOME] || ((has[FINAL] || has[ROLE_END]) && has[ROLE_STATE]);
}
