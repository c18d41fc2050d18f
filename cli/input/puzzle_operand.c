#include "input/puzzle_operand.h"

#include <stdio.h>
#include <string.h>

#include "input/operand.h"
#include "input/option_file.h"
#include "os/path.h"
#include "suggest.h"

typedef struct {
    char text[64];
} Name;

/* "pancake", of "pancake:12". */
static Name family_of(const char *name) {
    Name family;
    snprintf(family.text, sizeof family.text, "%.*s", (int)strcspn(name, ":"), name);
    return family;
}

typedef struct {
    Suggestion suggestion;
    Name meant; /* empty if none comes close */
} Nearest;

static bool compare_name(void *context, const loyd_result *listed) {
    Nearest *nearest = context;
    const char *name = loyd_text(listed, "puzzle");
    if (name && suggest(&nearest->suggestion, family_of(name).text))
        snprintf(nearest->meant.text, sizeof nearest->meant.text, "%s", name);
    return true;
}

static void refuse_name(Session *session, const char *word) {
    Name family = family_of(word);
    Nearest nearest = {.suggestion.typed = family.text};
    loyd_puzzle_list(compare_name, &nearest);
    const char *meant = nearest.meant.text;
    session_fail(session, LOYD_BAD_INPUT, NULL, "usage",
                 "'%.60s' is neither a file nor a built-in puzzle; %s%s%s", word,
                 *meant ? "did you mean " : "'loyd puzzle list' names those", meant,
                 *meant ? "?" : "");
}

static bool read_puzzle(Session *session, const char *word) {
    if (!is_path(word) && loyd_puzzle_is_built_in(word)) {
        session->puzzle = loyd_puzzle_built_in(word);
        return true;
    }
    if (!is_path(word) && !strchr(word, '/') && !file_exists(word)) {
        refuse_name(session, word);
        return false;
    }
    Text file = {0};
    bool found = bytes_of_file(session, word, &file);
    if (found) session->puzzle = loyd_puzzle_parse(file.bytes, file.length, word);
    text_free(&file);
    return found;
}

bool take_puzzle(Session *session) {
    Arguments *arguments = &session->arguments;
    const char *word = *arguments->operands++;
    arguments->operand_count--;
    if (!read_puzzle(session, word)) return false;
    loyd_result *checked = loyd_puzzle_check(session->solver, session->puzzle);
    bool sound = loyd_result_status(checked) == LOYD_OK;
    if (!sound) session_receive(session, checked);
    loyd_result_free(checked);
    return sound;
}
