#include "input/operand.h"

#include <ctype.h>
#include <string.h>

#include "os/path.h"

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum { FEWEST_NUMBERS = 3 }; /* a 2x2 board, with a placeholder for its blank */

static bool has_extension(const char *word) {
    const char *dot = strrchr(word, '.');
    if (!dot || !isalpha((unsigned char)dot[1])) return false;
    size_t length = strspn(dot + 1, LETTERS DIGITS);
    return length >= 2 && dot[1 + length] == '\0';
}

bool is_path(const char *word) {
    return strncmp(word, "./", 2) == 0 || strncmp(word, "../", 3) == 0 ||
           (word[0] == '/' && isalpha((unsigned char)word[1])) || has_extension(word) ||
           path_has_native_form(word);
}

static bool is_board(const loyd_solver *solver, const char *text) {
    loyd_board *board = loyd_board_parse(solver, text);
    bool valid = loyd_board_width(board) > 0;
    loyd_board_free(board);
    return valid;
}

/* As in a board with labels, parted into cells or rows. */
static bool has_blank_cell(const char *word) {
    for (const char *at = word; (at = strpbrk(at, "0_")); at++) {
        bool starts_cell = at == word || strchr(" ,/", at[-1]);
        if (starts_cell && strchr(" ,/", at[1]) && strpbrk(word, " ,")) return true;
    }
    return false;
}

/* Decides which complaint fits a word that is neither a board nor a file. */
static bool resembles_name(const char *word) {
    if (has_blank_cell(word)) return false;
    int numbers = 0;
    for (const char *at = strpbrk(word, DIGITS); at; at = strpbrk(at + strspn(at, DIGITS), DIGITS))
        numbers++;
    if (!strpbrk(word, LETTERS)) return numbers == 0 && word[0] && !strchr(word, ' ');
    return numbers < FEWEST_NUMBERS || !strpbrk(word, " \t\n,;:");
}

static bool surely_names_file(const char *word) {
    return has_extension(word) || path_has_native_form(word) ||
           (file_exists(word) && (is_path(word) || strpbrk(word, LETTERS)));
}

static bool resembles_scramble(const char *word) {
    return strspn(word, "LRUD") && strspn(word, "LRUD " DIGITS) == strlen(word);
}

bool names_file(const loyd_solver *solver, const char *word) {
    if (is_path(word) || surely_names_file(word)) return true;
    return !is_board(solver, word) &&
           (file_exists(word) || (resembles_name(word) && !resembles_scramble(word)));
}

bool is_typed(const Session *session, const char *word) {
    const loyd_solver *solver = session->solver;
    return !names_file(solver, word) && (strchr(word, ' ') || is_board(solver, word));
}

bool join_typed(const Session *session, char *const *operands, size_t count, Text *typed) {
    const loyd_solver *solver = session->solver;
    if (count == 1 && names_file(solver, operands[0])) return false;
    bool all_quoted = true;
    for (size_t i = 0; i < count; i++) {
        if (surely_names_file(operands[i])) return false;
        all_quoted = all_quoted && strchr(operands[i], ' ');
    }

    /* Quoted operands are rows or whole boards; the others are tiles or moves. */
    bool whole = is_board(solver, operands[0]) && !resembles_scramble(operands[0]);
    const char *separator = all_quoted || whole ? "\n" : " ";
    for (size_t i = 0; i < count; i++) text_format(typed, "%s%s", i ? separator : "", operands[i]);
    if (*separator == ' ' && is_board(solver, text_string(typed))) return true;

    size_t names = 0;
    for (size_t i = 0; i < count; i++) names += names_file(solver, operands[i]);
    return *separator == '\n' ? names == 0 : 2 * names < count;
}

bool is_path_among_moves(const char *word) {
    return is_path(word) &&
           (!strpbrk(word, " \n") || path_has_native_form(word) || file_exists(word));
}

bool join_moves(const Session *session, WordJudge *judge, char *const *words, size_t count,
                Text *typed) {
    bool all_whole = true;
    for (size_t i = 0; i < count; i++) {
        WordKind kind = strcmp(words[i], "-") == 0 ? WORD_FILE : judge(session, words[i]);
        if (kind == WORD_FILE) return false;
        all_whole = all_whole && kind == WORD_WHOLE;
        text_format(typed, "%s%s", i ? " " : "", words[i]);
    }
    return !all_whole;
}
