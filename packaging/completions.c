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

static bool has_choices(const Option *option) {
    return loyd_count(option->declared, "choices") > 0;
}

/* With spaces between them. */
static void print_choices(const char *before, const Option *option, const char *after) {
    fputs(before, stdout);
    for (size_t i = 0; i < loyd_count(option->declared, "choices"); i++)
        printf("%s%s", i ? " " : "", loyd_text(loyd_item(option->declared, "choices", i), NULL));
    fputs(after, stdout);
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

static void print_bash_values(const Option *option) {
    printf("    --%s) ", option->name);
    print_choices("COMPREPLY=($(compgen -W '", option, "' -- \"$now\")); ");
    printf("%sreturn ;;\n", option->takes_path ? "" : "compopt +o default 2>/dev/null; ");
}

void print_bash(void) {
    puts("_loyd() {\n    local now=$2 before=$3 title= word names= flags='--help --version'\n"
         "    local typed=(\"${COMP_WORDS[@]:1:COMP_CWORD-1}\")\n"
         "    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD-2]}\n"
         "    [[ $now == = ]] && now=\n    case $before in");
    OptionList options = all_options();
    for (const Option **option = options.items; *option; option++)
        if ((*option)->value) print_bash_values(*option);
    puts("    esac");
    print_title_search();
    puts("    case $title in");
    print_name_cases("names='", "'");
    for (Commands command = commands; *command; command++) {
        printf("    '%s') flags='", command_title(*command).text);
        options = command_options(*command);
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
    if (has_choices(option) && option->takes_path)
        print_choices("{compadd ", option, "; _files}");
    else if (has_choices(option))
        print_choices("(", option, ")");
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
    if (has_choices(option)) print_choices(" -a '", option, "'");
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
