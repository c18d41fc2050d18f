/* loyd_message_parts. Messages are written for the command, so they name options as its flags. What
 * looks like a flag may also be the user's own text, which a message holds in one of three ways: in
 * quotes, as a path, or in one of the UNQUOTED messages. Where in doubt, it is left as text. */
#include <stdlib.h>

#include "api/solver.h"
#include "table/cache.h"
#include "text/result.h"
#include "text/text.h"

/* Messages with these words show input that has no quotes, or no closing one. None names an option.
 */
static const char *const UNQUOTED[] = {" holds no board", "found no board here: ", "the string "};

/* Advice to run a command ends its message. */
static const char COMMAND[] = "loyd table ";

static const char NAME_CHARACTERS[] = "abcdefghijklmnopqrstuvwxyz-";

typedef struct {
    const char *start;
    Text quoted;
    const char *paths[2]; /* each may be NULL */
} Scan;

static bool starts_word(const char *message, const char *at) {
    return at == message || at[-1] == ' ';
}

/* From the first opening quote to the last quote of all, since quoted text may have quotes too. */
static Text find_quoted(const char *message) {
    for (size_t i = 0; i < sizeof UNQUOTED / sizeof *UNQUOTED; i++)
        if (strstr(message, UNQUOTED[i])) return text_of(message);
    const char *first = NULL, *last = NULL;
    for (const char *at = message; (at = strpbrk(at, "'\"")); last = at++)
        if (!first && starts_word(message, at)) first = at;
    return first ? text_between(first, last) : (Text){message, 0};
}

/* A long path is cut short, so only its beginning need be there. */
static bool ends_within_path(Text before, const char *path, size_t least) {
    for (size_t size = least; path && size <= before.size; size++)
        if (strncmp(text_end(before) - size, path, size) == 0) return true;
    return false;
}

static bool is_from_user(const Scan *scan, Text word) {
    if (word.start >= scan->quoted.start && word.start < text_end(scan->quoted)) return true;
    Text so_far = text_between(scan->start, text_end(word));
    return ends_within_path(so_far, scan->paths[0], word.size) ||
           ends_within_path(so_far, scan->paths[1], word.size);
}

/* The flag or the start of a command at `at`; empty if there is none. */
static Text scan_mention(const Scan *scan, const char *at) {
    Text word = {at, 0};
    if (!starts_word(scan->start, at)) return word;
    if (strncmp(at, "--", 2) == 0 && is_letter(at[2])) word.size = strspn(at, NAME_CHARACTERS);
    if (strncmp(at, COMMAND, strlen(COMMAND)) == 0) word.size = strlen(COMMAND) - 1;
    return word.size && is_from_user(scan, word) ? (Text){at, 0} : word;
}

static bool is_word(Text text, const char *word) {
    return word && strlen(word) == text.size && strncmp(text.start, word, text.size) == 0;
}

/* Tells "--size 4x4" and "--size WxH" from "--size is". */
static bool is_value(const OptionSpec *spec, Text word) {
    for (int i = 0; spec->choice && spec->choice(i); i++)
        if (is_word(word, spec->choice(i))) return true;
    return is_digit(*word.start) || is_word(word, spec->value);
}

static void add_text(Result *to, const char *name, Text text) {
    char *copy = malloc(text.size + 1);
    if (copy) *put_text(copy, text) = '\0';
    result_own_text(to, name, copy);
}

/* Returns where the flag and its values end. */
static const char *add_option(Result *part, Text flag) {
    add_text(part, "option", text_from(flag, flag.start + strlen("--")));
    const char *name = loyd_text(part, "option"), *at = text_end(flag);
    const OptionSpec *spec = name ? option_spec(name) : NULL;
    Result *values = result_list(part, "values");
    for (const char *gap = " "; spec && strncmp(at, gap, strlen(gap)) == 0; gap = " or ") {
        const char *start = at + strlen(gap);
        Text word = text_trim((Text){start, strcspn(start, " ")}, ".,;:");
        if (word.start != start || !is_value(spec, word)) break;
        add_text(values, NULL, word);
        at = text_end(word);
    }
    return at;
}

static void add_parts(Result *parts, const Scan *scan) {
    for (const char *at = scan->start; *at;) {
        const char *start = at;
        while (*at && !scan_mention(scan, at).size) at++;
        Result *part = result_record(parts, NULL);
        if (at > start) {
            add_text(part, "text", text_between(start, at));
        } else if (*at == '-') {
            at = add_option(part, scan_mention(scan, at));
        } else {
            result_text(part, "command", at);
            return;
        }
    }
}

loyd_result *loyd_message_parts(const loyd_solver *solver, const char *message) {
    Cache *cache = cache_new(solver->options.resources.tables);
    if (!cache) return result_finish(NULL);
    Scan whole = {message, find_quoted(message), {solver->options.checkpoint, cache_folder(cache)}};
    Result *result = result_new(LOYD_OK, "described");
    add_parts(result_list(result, "parts"), &whole);
    cache_free(cache);
    return result_finish(result);
}
