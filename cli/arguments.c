#include "arguments.h"

#include <assert.h>
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "suggest.h"
#include "text.h"

PRINTF_LIKE(2, 3)
static void usage_error(Arguments *arguments, const char *format, ...) {
    if (arguments->mistake[0]) return;
    va_list values;
    va_start(values, format);
    vsnprintf(arguments->mistake, sizeof arguments->mistake, format, values);
    va_end(values);
}

/* "-", "-1" and "---" can all be part of a board, which is why getopt won't do. */
static bool is_option(const char *word) {
    return word[0] == '-' && isalpha((unsigned char)word[word[1] == '-' ? 2 : 1]);
}

static const Option *find_option(Arguments *arguments, const char *word) {
    bool is_long = word[1] == '-';
    const char *start = word + (is_long ? 2 : 1);
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(start, "="), start);
    Suggestion suggestion = {.typed = name};
    OptionList options = all_options();
    for (const Option **each = options.items; *each; each++) {
        const Option *option = *each;
        if (is_long ? strcmp(name, option->name) == 0 : name[0] == option->letter && !name[1])
            return option;
        suggest(&suggestion, option->name);
    }
    const char *dashes = is_long ? "--" : "-";
    if (suggestion.best)
        usage_error(arguments, "unknown option %s%s; did you mean --%s?", dashes, name,
                    suggestion.best);
    usage_error(arguments, "unknown option %s%s", dashes, name);
    return NULL;
}

const char *arguments_value(const Arguments *arguments, const char *name) {
    assert(option_named(name));
    for (size_t i = 0; i < arguments->given_count; i++)
        if (strcmp(arguments->given[i].option->name, name) == 0) return arguments->given[i].value;
    return NULL;
}

void repeats_add(Repeats *repeats, const char *value) {
    size_t index = repeats->count++;
    if (index < MAX_REPEATS) repeats->values[index] = value;
}

static void take_value(Arguments *arguments, const Option *option, const char *value) {
    size_t at = 0;
    while (at < arguments->given_count && arguments->given[at].option != option) at++;
    arguments->given[at] = (struct Given){option, value};
    arguments->given_count += at == arguments->given_count;
    if (strcmp(option->name, "heuristic") == 0) repeats_add(&arguments->heuristics, value);
    if (strcmp(option->name, "method") == 0) repeats_add(&arguments->methods, value);
}

/* Returns whether it used `next`, which may be NULL. */
static bool take_option(Arguments *arguments, const char *word, const char *next) {
    const Option *option = find_option(arguments, word);
    if (!option) return false;
    const char *equals = strchr(word, '=');
    if (!option->value) {
        if (equals) usage_error(arguments, "--%s takes no value", option->name);
        take_value(arguments, option, "true");
    } else if (equals) {
        take_value(arguments, option, equals + 1);
    } else if (!next || (is_option(next) && next[1] == '-')) {
        usage_error(arguments, "--%s needs a value: --%s %s", option->name, option->name,
                    option->value);
    } else {
        take_value(arguments, option, next);
        return true;
    }
    return false;
}

static bool take_word(Arguments *arguments, const char *word) {
    if (!arguments->operand_count || strcmp(arguments->operands[0], word) != 0) return false;
    arguments->operands++;
    arguments->operand_count--;
    return true;
}

static void refuse_command(Arguments *arguments, const char *word) {
    Suggestion suggestion = {.typed = word};
    Title meant = {""};
    for (const Command *const *command = commands; *command; command++) {
        const char *group = (*command)->group;
        if (arguments->group && !command_in_group(*command, arguments->group)) continue;
        if (suggest(&suggestion, (*command)->name)) meant = command_title(*command);
        if (group && !arguments->group && suggest(&suggestion, group))
            snprintf(meant.text, sizeof meant.text, "%s", group);
    }
    if (suggestion.best)
        usage_error(arguments, "unknown command '%.60s'; did you mean 'loyd %s'?", word,
                    meant.text);
    if (!arguments->group && strpbrk(word, "0123456789."))
        usage_error(arguments, "'%.60s' is not a command; to solve it, put 'solve' before it",
                    word);
    usage_error(arguments, "unknown command '%.60s'", word);
}

static void take_command(Arguments *arguments) {
    if (take_word(arguments, "help")) take_value(arguments, option_named("help"), "true");
    for (const Command *const *command = commands; *command && !arguments->group; command++) {
        if ((*command)->group && take_word(arguments, (*command)->group))
            arguments->group = (*command)->group;
    }
    for (const Command *const *command = commands; *command && !arguments->command; command++) {
        if (command_in_group(*command, arguments->group) && take_word(arguments, (*command)->name))
            arguments->command = *command;
    }
    if (!arguments->command && arguments->operand_count)
        refuse_command(arguments, arguments->operands[0]);
}

static void check_puzzle_operand(Arguments *arguments, const Command *command) {
    Title title = command_title(command);
    if (!arguments->operand_count)
        usage_error(arguments, "'%s' needs a puzzle: a file, or a name from 'loyd puzzle list'",
                    title.text);
    if (arguments->operand_count > 1 && strcmp(command->operands, "PUZZLE") == 0)
        usage_error(arguments, "'%s' takes only a puzzle, not also '%.60s'", title.text,
                    arguments->operands[1]);
}

static void check_fit(Arguments *arguments, const Command *command) {
    Title title = command_title(command);
    for (size_t i = 0; i < arguments->given_count; i++) {
        const Option *option = arguments->given[i].option;
        if (!command_takes(command, option))
            usage_error(arguments, "--%s does not apply to '%s'", option->name, title.text);
    }
    if (arguments->operand_count && !command->operands)
        usage_error(arguments, "'%s' takes only options, not '%.60s'", title.text,
                    arguments->operands[0]);
    if (command_takes_puzzle(command)) check_puzzle_operand(arguments, command);
    if (arguments_value(arguments, "max-solutions") && !arguments_value(arguments, "all"))
        usage_error(arguments, "--max-solutions needs --all");
}

void arguments_parse(Arguments *arguments, size_t count, char **words) {
    *arguments = (Arguments){.operands = words};
    bool options_ended = false;
    for (size_t i = 0; i < count; i++) {
        if (!options_ended && strcmp(words[i], "--") == 0) {
            options_ended = true;
        } else if (options_ended || !is_option(words[i])) {
            words[arguments->operand_count++] = words[i];
        } else if (take_option(arguments, words[i], i + 1 < count ? words[i + 1] : NULL)) {
            i++;
        }
    }
    take_command(arguments);
    if (arguments_value(arguments, "help") || arguments_value(arguments, "version")) return;
    if (arguments->command) {
        check_fit(arguments, arguments->command);
    } else if (arguments->group) {
        usage_error(arguments, "'%s' needs a command after it", arguments->group);
    } else {
        usage_error(arguments, "a command is needed, such as 'solve'");
    }
}
