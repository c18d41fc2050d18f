/* Completions for three shells. Each finds the command among the words typed so far, and offers its
 * options, their values, or files. */
#include <stdio.h>
#include <string.h>

#include "command.h"
#include "writers.h"

typedef const Command *const *Commands;

static bool starts_group(Commands command) {
    return (*command)->group &&
           (command == commands || !command_in_group(command[-1], (*command)->group));
}

/* The words that may follow `group`, or with that NULL come first. */
static void print_names(const char *group) {
    for (Commands command = commands; *command; command++) {
        if (command_in_group(*command, group))
            printf(" %s", (*command)->name);
        else if (!group && starts_group(command))
            printf(" %s", (*command)->group);
    }
}

/* Inside single quotes: `quote` stands for one, and each of `special` gets a backslash. */
static void print_quoted(const char *text, const char *quote, const char *special) {
    for (; *text; text++) {
        if (*text == '\'')
            fputs(quote, stdout);
        else
            printf("%s%c", strchr(special, *text) ? "\\" : "", *text);
    }
}

typedef struct {
    char text[256];
} Choices;

/* With spaces between them. Many are only for boards, so any other command offers those that its
 * help names. */
static Choices choices_of(const Command *command, const Option *option) {
    bool all = !command || command->subject == FOR_BOARDS;
    Choices choices = {""};
    for (size_t i = 0; i < loyd_count(option->declared, "choices"); i++) {
        const char *word = loyd_text(loyd_item(option->declared, "choices", i), NULL);
        size_t end = strlen(choices.text);
        if (all || strstr(command_option_help(command, option), word))
            snprintf(choices.text + end, sizeof choices.text - end, "%s%s", end ? " " : "", word);
    }
    return choices;
}

/* Shell code for bash and zsh, which sets `title` from the `typed` words. */
static void print_title_search(void) {
    fputs(
        "    for word in \"${typed[@]}\"; do\n        case \"${title:+$title }$word\" in\n        ",
        stdout);
    for (Commands command = commands; *command; command++) {
        if (starts_group(command)) printf("%s|", (*command)->group);
        printf("'%s'%s", command_title(*command).text, command[1] ? "|" : ")\n");
    }
    puts("            title=\"${title:+$title }$word\" ;;\n        esac\n    done");
}

/* The cases for a title that isn't whole yet. */
static void print_name_cases(const char *before, const char *after) {
    printf("    '') %s", before);
    print_names(NULL);
    printf("%s ;;\n", after);
    for (Commands command = commands; *command; command++) {
        if (!starts_group(command)) continue;
        printf("    %s) %s", (*command)->group, before);
        print_names((*command)->group);
        printf("%s ;;\n", after);
    }
}

/* With `command` NULL, the cases for any; with one, those in which it differs. */
static void print_bash_values(const Command *command, OptionList options) {
    for (const Option **option = options.items; *option; option++) {
        Choices choices = choices_of(command, *option);
        if (!(*option)->value || (command && !strcmp(choices.text, choices_of(NULL, *option).text)))
            continue;
        if (command)
            printf("    '%s'", command_title(command).text);
        else
            fputs("    *", stdout);
        printf(":--%s) COMPREPLY=($(compgen -W '%s' -- \"$now\")); %sreturn ;;\n", (*option)->name,
               choices.text, (*option)->takes_path ? "" : "compopt +o default 2>/dev/null; ");
    }
}

void print_bash(void) {
    puts("_loyd() {\n    local now=$2 before=$3 title= word names= flags='--help --version'\n"
         "    local typed=(\"${COMP_WORDS[@]:1:COMP_CWORD-1}\")\n"
         "    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD-2]}\n"
         "    [[ $now == = ]] && now=");
    print_title_search();
    puts("    case $title:$before in");
    for (Commands command = commands; *command; command++)
        print_bash_values(*command, command_options(*command));
    print_bash_values(NULL, all_options());
    puts("    esac\n    case $title in");
    print_name_cases("names='", "'");
    for (Commands command = commands; *command; command++) {
        printf("    '%s') flags='", command_title(*command).text);
        OptionList options = command_options(*command);
        for (const Option **option = options.items; *option; option++)
            printf(" --%s", (*option)->name);
        puts("' ;;");
    }
    puts("    esac\n    [[ $now == -* ]] && names=$flags\n"
         "    COMPREPLY=($(compgen -W \"$names\" -- \"$now\"))\n}\ncomplete -o default -F _loyd "
         "loyd");
}

static void print_zsh_option(const Command *command, const Option *option) {
    printf(" \\\n        '*--%s%s[", option->name, option->value ? "=" : "");
    print_quoted(command_option_help(command, option), "'\\''", "[]:\\");
    putchar(']');
    if (option->value) printf(":%s:", option->value);
    Choices choices = choices_of(command, option);
    if (*choices.text)
        printf(option->takes_path ? "{compadd %s; _files}" : "(%s)", choices.text);
    else if (option->value)
        fputs(option->takes_path ? "_files" : " ", stdout);
    putchar('\'');
}

void print_zsh(void) {
    puts("#compdef loyd\n\n_loyd() {\n    local title= word\n    local -a typed\n    "
         "typed=(\"${(@)words[2,CURRENT-1]}\")");
    print_title_search();
    puts("    case $title in");
    print_name_cases("compadd", "");
    for (Commands command = commands; *command; command++) {
        printf("    '%s') _arguments '*:file:_files'", command_title(*command).text);
        OptionList options = command_options(*command);
        for (const Option **option = options.items; *option; option++)
            print_zsh_option(*command, *option);
        puts(" ;;");
    }
    puts("    esac\n}\n\n_loyd \"$@\"");
}

static void print_fish_help(const char *help) {
    fputs(" -d '", stdout);
    print_quoted(help, "\\'", "\\");
    puts("'");
}

static void print_fish_option(const Command *command, const Option *option) {
    fputs("complete -c loyd", stdout);
    if (command) printf(" -n '__loyd_at \"%s\"'", command_title(command).text);
    printf(" -l %s", option->name);
    if (option->letter) printf(" -s %c", option->letter);
    if (option->value) fputs(option->takes_path ? " -r" : " -x", stdout);
    Choices choices = choices_of(command, option);
    if (*choices.text) printf(" -a '%s'", choices.text);
    print_fish_help(command_option_help(command, option));
}

static void print_fish_options(const Command *command, OptionList options) {
    for (const Option **option = options.items; *option; option++)
        print_fish_option(command, *option);
}

void print_fish(void) {
    fputs("function __loyd_at\n    set -l title\n    for word in (commandline -opc)[2..-1]\n"
          "        contains -- (string join ' ' -- $title $word)",
          stdout);
    for (Commands command = commands; *command; command++) {
        if (starts_group(command)) printf(" %s", (*command)->group);
        printf(" '%s'", command_title(*command).text);
    }
    puts("\n        and set -a title $word\n    end\n    test \"$title\" = \"$argv\"\nend\n");
    for (Commands command = commands; *command; command++) {
        const char *group = (*command)->group;
        if (starts_group(command)) printf("complete -c loyd -f -n __loyd_at -a %s\n", group);
        printf("complete -c loyd -f -n '__loyd_at %s' -a %s", group ? group : "", (*command)->name);
        print_fish_help((*command)->summary);
        print_fish_options(*command, command_own_options(*command));
    }
    print_fish_options(NULL, command_common_options(NULL));
}
